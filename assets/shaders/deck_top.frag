// A deck's top is seen from close by, so its alpha holds finer billows, which repeat within the large ones.
uniform sampler2D p3d_Texture0;
in vec3 distant;
in vec2 texel;
in float clear;
in float flare;
out vec4 pixel;

void main() {
    vec3 cloud = texture(p3d_Texture0, texel).rgb;
    float hollow = (0.62 - texture(p3d_Texture0, texel * 5.0).a) * clear * clear;
    // Lightning adds little to cloud that is already in the sun.
    cloud *= 1.0 + flare * (1.0 - cloud.g) - hollow * vec3(0.15, 0.13, 0.08);
    pixel = vec4(mix(distant, cloud, clear), 1.0);
}
