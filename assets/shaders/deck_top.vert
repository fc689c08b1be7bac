#include "deck.glsl"
out vec2 texel;
out float clear;
out float flare;

void main() {
    Corner corner = place_corner();
    texel = corner.texel;
    clear = corner.clear;
    flare = corner.flare;
}
