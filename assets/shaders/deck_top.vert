#include "deck.glsl"
uniform vec3 horizon;
uniform vec4 far_cloud;  // The mean colour, which is all that is seen from far off; and how far it reaches.
out vec3 distant;
out vec2 texel;
out float clear;
out float flare;

void main() {
    Corner corner = place_corner();
    distant = mix(far_cloud.rgb, horizon, max(sqrt(min(corner.range / far_cloud.w, 1.0)), murk));
    texel = corner.texel;
    clear = corner.clear;
    flare = corner.flare;
}
