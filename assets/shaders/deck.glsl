// One face of the cloud deck: square rings of ever larger cells around the eye, raised by a map that repeats.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform sampler2D coarse_map;  // The underside's colour, and in alpha the thickness.
uniform vec3 eye;
uniform vec2 deck_centre;  // The middle of the rings, in the world
uniform vec2 deck_offset;  // and on the map.
uniform vec4 deck_grid;  // The map's side; a ring's half width in its cells; the step the middle moves by; the rim.
uniform vec3 face;  // Its height where it is thinnest and thickest, and the distance at which haze has it all.
uniform float murk;
uniform vec3 strike;  // x and z of the lightning, and its brightness
in vec4 p3d_Vertex;
in vec3 p3d_Normal;  // x: the side of its ring's cells

struct Corner {
    vec2 texel;
    vec3 colour;
    float range;
    float clear;
    float flare;
};

Corner place_corner() {
    float cell = p3d_Normal.x;
    vec2 place = p3d_Vertex.xz;
    vec2 from_eye = abs(place + deck_centre - eye.xz);
    // Toward a ring's rim every other corner slides onto its neighbour, so that it meets the next ring exactly.
    float slid_by = cell * deck_grid.y - deck_grid.z * 0.5;  // The eye is up to half a step off the middle.
    float slide = smoothstep(slid_by * 0.72, slid_by, max(from_eye.x, from_eye.y));
    place = mix(place, floor(place / (2.0 * cell) + 0.25) * 2.0 * cell, slide);

    float range = length(place + deck_centre - eye.xz);
    vec2 texel = (place + deck_offset) / deck_grid.x;
    vec4 cloud = textureLod(coarse_map, texel, 0.0);
    float thickness = mix(cloud.a, 0.3, smoothstep(4000.0, deck_grid.w, range));
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place.x, mix(face.x, face.y, thickness), place.y, 1.0);
    float hazed = min(range / face.z, 1.0);
    vec2 from_strike = (place + deck_centre - strike.xy) / 750.0;
    float flare = strike.z * (0.2 + 1.5 / (1.0 + dot(from_strike, from_strike)));
    return Corner(texel, cloud.rgb, range, (1.0 - hazed) * (1.0 - hazed * hazed) * (1.0 - murk), flare);
}
