// OpenAL, and one owner for each of its objects.
#pragma once

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>

#include <utility>

namespace shadowlight::audio {

// Must be destroyed while its context is current. The id is 0 if OpenAL had no more to give.
template <auto Generate, auto Destroy>
class AlObject {
public:
    AlObject() { Generate(1, &id_); }
    AlObject(AlObject&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    AlObject& operator=(AlObject&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~AlObject() {
        if (id_ != 0) Destroy(1, &id_);
    }

    ALuint id() const { return id_; }

private:
    ALuint id_ = 0;
};

using AlBuffer = AlObject<alGenBuffers, alDeleteBuffers>;
using AlSource = AlObject<alGenSources, alDeleteSources>;
using AlFilter = AlObject<alGenFilters, alDeleteFilters>;
using AlEffect = AlObject<alGenEffects, alDeleteEffects>;
using AlEffectSlot = AlObject<alGenAuxiliaryEffectSlots, alDeleteAuxiliaryEffectSlots>;

}  // namespace shadowlight::audio
