// Scenery whose light is baked into its colours. Alpha below 1 adds haze, which hides the world's rim.
#include "haze.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform float flash;
// The light that a peak gains by standing above the cloud, and the height from which it does.
uniform vec4 summit_light;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
out vec4 colour;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    float range = length((p3d_ModelViewMatrix * p3d_Vertex).xyz);
    vec3 lit = p3d_Color.rgb * (1.0 + flash + summit_light.rgb * step(summit_light.w, p3d_Vertex.y));
    colour = vec4(mix(horizon, lit, clarity(range, p3d_Vertex.y) * p3d_Color.a), 1.0);
}
