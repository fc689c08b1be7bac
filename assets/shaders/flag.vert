// Cloth that ripples away from its pole.
#include "haze.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform float seconds;
uniform vec3 tint;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;  // Where this vertex is, from the foot of its pole.
in vec4 p3d_Color;
out vec4 colour;

void main() {
    float wave = p3d_Normal.x * 0.55 + p3d_Normal.y * 0.15 + p3d_Vertex.z * 0.1 - seconds * 4.5;
    vec4 place = p3d_Vertex + vec4(0.0, 0.05 * cos(wave) - 0.08, 0.14 * sin(wave), 0.0) * p3d_Normal.x;
    gl_Position = p3d_ModelViewProjectionMatrix * place;
    float range = length((p3d_ModelViewMatrix * place).xyz);
    colour = vec4(mix(horizon, p3d_Color.rgb * tint * (0.88 + 0.14 * cos(wave)), clarity(range, 0.0)), 1.0);
}
