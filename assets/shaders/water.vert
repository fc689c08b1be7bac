#include "haze.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 eye;
uniform vec2 sea;  // x: 1 for a sea, whose mesh follows the eye
in vec4 p3d_Vertex;
out vec3 place;
out float clear;

void main() {
    place = p3d_Vertex.xyz + vec3(eye.x, 0.0, eye.z) * sea.x;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place, 1.0);
    clear = clarity(distance(eye, place), 0.0);
}
