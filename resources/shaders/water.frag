uniform vec3 tint;
uniform sampler2D ripples;  // Two slopes, foam and height.
uniform float steepest;
uniform float tileSize;

in vec3 toEye;
in vec2 imagePoint;

out vec4 fragment;

const mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);

void main() {
    float texels = float(textureSize(ripples, 0).x);
    vec2 place = imagePoint + 0.5 / texels;
    vec4 wave = texture(ripples, place);

    // The same waves, smaller and turned, stand in for those that are finer than the grid. Larger,
    // they hide from afar that the tile repeats.
    vec4 fine = texture(ripples, 5.0 * turn * place);
    vec4 broad = texture(ripples, 0.173 * place * turn);
    float range = length(toEye) / tileSize;
    float far = smoothstep(0.7, 4.0, range);
    vec2 slope = (wave.xy - 0.5) * (1.0 - 0.35 * far) + 0.55 * (fine.xy - 0.5) * turn
               + 0.6 * far * turn * (broad.xy - 0.5);
    slope *= 2.0 * steepest;
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    vec3 eye = normalize(toEye);
    eye.y = abs(eye.y);

    // Waves too small to see still scatter the glint, and turn more of their fronts to the eye.
    float blur = smoothstep(0.5, 12.0, length(fwidth(place)) * texels);
    float roughness = 0.035 + 0.3 * blur * min(steepest, 1.0);
    float facing = clamp(dot(normal, eye) + 0.6 * roughness, 0.0, 1.0);
    float grazing = 1.0 - facing;
    float fresnel = 0.02 + 0.98 * grazing * grazing * grazing * grazing * grazing;  // Schlick, 1994.
    vec3 mirrored = reflect(-eye, normal);
    mirrored = normalize(vec3(mirrored.x, abs(mirrored.y) + 1.2 * roughness, mirrored.z));

    vec3 sun = sunlight();
    vec3 light = (0.12 + 0.45 * daylight()) * vec3(0.8, 0.9, 1.0) + 0.9 * sun * max(dot(normal, toSun), 0.0);
    vec3 body = tint * tint * light * (0.55 + 2.2 * wave.a * wave.a);  // Crests let light through.

    vec3 halfway = normalize(toSun + eye);
    float off = 1.0 / max(dot(normal, halfway) * dot(normal, halfway), 1e-4) - 1.0;
    float lowAngle = 1.0 - max(dot(halfway, eye), 0.0);
    float glint = exp(-off / (roughness * roughness)) / (roughness * roughness)
                * (0.004 + 0.03 * lowAngle * lowAngle * lowAngle * lowAngle);
    vec3 colour = mix(body, skyAlong(mirrored), fresnel) + glint * sun;

    float lace = texture(ripples, 11.0 * place * turn).x + fine.y - 1.0;
    float foam = wave.z * mix(1.0, 2.0 * broad.a * broad.a + 0.2, far);
    foam = mix(smoothstep(0.2, 0.9, foam + 2.4 * lace * sqrt(foam)), 0.7 * foam, blur);
    colour = mix(colour, vec3(0.8, 0.86, 0.9) * min(light, 1.0), foam);

    vec3 haze = skyAlong(normalize(vec3(-eye.x, 1e-3, -eye.z)));
    fragment = vec4(sqrt(mix(colour, haze, (1.0 - orthographic) * 0.7 * exp(-70.0 * eye.y) * far)), 1.0);
}
