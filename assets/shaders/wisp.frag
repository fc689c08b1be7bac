in vec4 colour;
in vec2 corner;
out vec4 pixel;

void main() {
    float inside = max(1.0 - dot(corner, corner), 0.0);
    pixel = vec4(colour.rgb, colour.a * inside * inside);
}
