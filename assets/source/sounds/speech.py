"""Text to speech, and what is done to it. No voice in the game is a person's."""
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from scipy import ndimage, signal  # type: ignore
from scipy.io import wavfile  # type: ignore

from .dsp import RATE, Rng, Signal, duration, highpass, noise, peaked, samples, unit

# Each reads text on its standard input, and writes the file named last.
SPEAKERS = {
    "nora": ["text2wave", "-eval", "(voice_cmu_us_slt_arctic_hts)", "-eval",
             "(set! hts_engine_params (append hts_engine_params '((\"-r\" 0.9))))", "-o"],
    "operator": ["text2wave", "-eval", "(voice_cmu_us_slt_arctic_hts)", "-eval",
                 "(set! hts_engine_params (append hts_engine_params '((\"-r\" 0.95))))", "-o"],
    "abbot": ["flite", "-voice", "rms", "--setf", "duration_stretch=0.95", "-f", "/dev/stdin", "-o"],
    "tom": ["flite", "-voice", "rms", "--setf", "duration_stretch=1.03", "-f", "/dev/stdin", "-o"],
}


def speak(speaker: str, text: str) -> Signal:
    """One line at an RMS of 1, with no silence round it."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "line.wav"
        subprocess.run([*SPEAKERS[speaker], str(file)], input=text.encode(), check=True)
        rate, recorded = wavfile.read(file)
    voice = peaked(highpass(signal.resample_poly(recorded.astype(np.float64), RATE, rate), 70))
    sounding = np.flatnonzero(np.abs(voice) > 0.01)
    return unit(voice[max(sounding[0] - samples(0.03), 0):sounding[-1] + samples(0.06)])


def compressed(voice: Signal) -> Signal:
    """Evened out, so that soft syllables carry over the cave."""
    level = np.sqrt(ndimage.gaussian_filter1d(unit(voice) ** 2, samples(0.012)))
    return unit(voice / np.maximum(level, 0.8) ** 0.5)


def whispered(rng: Rng, voice: Signal) -> Signal:
    """The same mouth with no cords: noise takes on the outline of each moment's spectrum."""
    def spectrum(sound: Signal) -> Signal:
        return np.asarray(signal.stft(sound, RATE, nperseg=512, noverlap=384)[2])
    outline = np.sqrt(ndimage.gaussian_filter1d(np.abs(spectrum(voice)) ** 2, 2.5, axis=0)) ** 0.75
    breathed = signal.istft(outline * spectrum(noise(rng, duration(voice))), RATE, nperseg=512, noverlap=384)[1]
    return peaked(highpass(highpass(breathed, 500), 2500, 1))
