#include "haze.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 eye;
in vec4 p3d_Vertex;
out vec3 place;
out float clear;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    place = p3d_Vertex.xyz;
    clear = clarity(distance(eye, place), 0.0);
}
