// A pale core in a halo of the light's colour.
in vec4 colour;
in vec2 corner;
out vec4 pixel;

void main() {
    float spread = dot(corner, corner);
    float halo = max(1.0 - spread, 0.0);
    float core = clamp(1.4 - spread * 9.0, 0.0, 1.0);
    pixel = vec4(mix(colour.rgb, vec3(1.0), core * core * 0.4), colour.a * max(core, halo * halo * halo * 0.7));
}
