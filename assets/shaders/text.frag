uniform sampler2D p3d_Texture0;
in vec4 colour;
in vec2 glyph;
out vec4 pixel;

void main() {
    // The bias picks a sharper mipmap, which keeps small letters legible.
    pixel = vec4(colour.rgb, colour.a * texture(p3d_Texture0, glyph, -0.7).r);
}
