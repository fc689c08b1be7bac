// Coloured at its corners: it may fill the screen above all the land, and a texture costs in every pixel.
#include "deck.glsl"
uniform vec3 horizon;
out vec4 colour;

void main() {
    Corner corner = place_corner();
    colour = vec4(mix(horizon, corner.colour + (0.12 + corner.colour) * corner.flare, corner.clear), 1.0);
}
