// For Ursina's own models, which may have a texture and seldom have normals.
#include "haze.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform vec4 p3d_ColorScale;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
in vec2 p3d_MultiTexCoord0;
out vec4 colour;
out vec3 place;
out vec2 texel;
out float clearness;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    place = (p3d_ModelViewMatrix * p3d_Vertex).xyz;
    colour = p3d_Color * p3d_ColorScale;
    texel = p3d_MultiTexCoord0;
    clearness = clarity(length(place), 0.0);
}
