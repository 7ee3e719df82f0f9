// Patches of rock that the beam lights, each standing in as a small lamp for the rock round it. A texture has a column
// for each, and these rows.

const int kBounceLights = 36;
const int kBouncePlaceRow = 0;   // from the eye; and the patch's area
const int kBounceNormalRow = 1;
const int kBounceFluxRow = 2;
