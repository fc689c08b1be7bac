uniform vec3 horizon;
// x: the distance at which haze has taken about two thirds; y: that at which it has taken all.
uniform vec2 haze_range;
// Where linear fog begins, and where it is total.
uniform vec2 fog_range;

float unfogged(float range) {
    return clamp((fog_range.y - range) / (fog_range.y - fog_range.x), 0.0, 1.0);
}

// How much of a colour is left at a distance. The air is thinner higher up.
float clarity(float range, float altitude) {
    float depth = range / (haze_range.x * (1.0 + max(altitude, 0.0) / 520.0));
    return unfogged(range) * exp(-depth * sqrt(sqrt(depth))) * (1.0 - smoothstep(0.7 * haze_range.y, haze_range.y, range));
}
