uniform sampler2D p3d_Texture0;
in vec2 face;
out vec4 pixel;

void main() {
    pixel = vec4(texture(p3d_Texture0, vec2(face.x, -face.y) * 0.5 + 0.5).rgb, 1.0);
}
