in vec4 colour;
in vec2 corner;
out vec4 pixel;

void main() {
    pixel = vec4(colour.rgb, colour.a * clamp((1.0 - dot(corner, corner)) * 1.6, 0.0, 1.0));
}
