// An instrument's face: a square from -1 to 1.
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
out vec2 face;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    face = p3d_Vertex.xy;
}
