// Heaps of cloud, with their light baked in. A heap grows from nothing as it comes into range.
#include "haze.glsl"
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform float cumulus_range;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;  // the middle of its heap
in vec4 p3d_Color;
out vec4 colour;

void main() {
    vec4 middle = p3d_ModelViewMatrix * vec4(p3d_Normal, 1.0);
    vec3 up = normalize(p3d_ModelViewMatrix[1].xyz);
    float level_range = length(cross(middle.xyz, up));
    float size = 1.0 - smoothstep(cumulus_range * 0.78, cumulus_range, level_range);
    vec4 place = mix(middle, p3d_ModelViewMatrix * p3d_Vertex, size);
    gl_Position = p3d_ProjectionMatrix * place;
    // Haze that hid them wholly would leave their outlines on the sky.
    float range = length(place.xyz);
    float clear = unfogged(range) * (1.0 - 0.6 * min(range / cumulus_range, 1.0));
    colour = vec4(mix(horizon, p3d_Color.rgb, clear), 1.0);
}
