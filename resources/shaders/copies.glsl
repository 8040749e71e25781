// Put in front of the vertex shaders of parts. One that is no instances is a single copy.

in vec4 placement;    // A position and a scale.
in vec4 orientation;  // A quaternion.

vec3 turned(vec3 vector) {
    return vector + 2.0 * cross(orientation.xyz, cross(orientation.xyz, vector) + orientation.w * vector);
}

vec3 placed(vec3 point) {
    return placement.xyz + placement.w * turned(point);
}

