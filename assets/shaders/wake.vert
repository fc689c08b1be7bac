// The foam behind a boat. Patches of it slide astern, and so seem to stay on the water.
#include "haze.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform float seconds;
uniform vec3 tint;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
out vec4 colour;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    float churn = 0.85 + 0.25 * sin(p3d_Vertex.z * 0.5 + p3d_Vertex.x * 1.3 - seconds * 4.0);
    float range = length((p3d_ModelViewMatrix * p3d_Vertex).xyz);
    colour = vec4(p3d_Color.rgb * tint, p3d_Color.a * churn * clarity(range, 0.0));
}
