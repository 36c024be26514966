#include "games/kit/battle/range_picture.h"

#include "games/kit/score.h"

enum { ARC_POINTS = 33, CIRCLES_SHOWN = 4 };

const Gunner *range_shown(const Battle *battle, const View *view) {
    return view->seat >= 0 ? &battle->gunners[view->seat] : battle_mover(battle);
}

Role range_role(const Battle *battle, const Gunner *gunner) {
    return ROLE_SEAT + (int)(gunner - battle->gunners);
}

static Item *draw_arc(const Battle *battle, const Move *move, Role role, Scene *scene) {
    double range = gun_crater(battle, move).x, sine = sin_deg(gun_elevation(move));
    Point points[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        double share = (double)i / (ARC_POINTS - 1);
        points[i] = (Point){share * range, 2 * battle->reach * sine * sine * share * (1 - share)};
    }
    return scene_path(scene, points, ARC_POINTS, role);
}

static void draw_craters(const Gunner *gunner, Scene *scene) {
    for (int i = 0; i < gunner->count; i++) {
        bool is_last = i == gunner->count - 1;
        scene_piece(scene, gunner->shots[i].crater, SHAPE_BURST, is_last ? ROLE_FIRE : ROLE_INK)
            ->size = is_last ? 0.8 : 0.5;
    }
}

void range_side_view(const Battle *battle, const View *view, Shape own, Scene *scene) {
    const Gunner *gunner = range_shown(battle, view);
    double reach = battle->reach;
    Move last = {.arg = {gunner->count ? gunner->shots[gunner->count - 1].arg[0] : 0}};
    const Move *laid = view->aim ? view->aim : &last;
    double top = fmax(gun_elevation(&last), gun_elevation(laid)) > 55 ? 0.51 : 0.35;
    Box box = {{-0.06 * reach, -0.06 * reach}, {1.04 * reach, top * reach}};
    Map *map = &scene_map(scene, NULL, box)->map;
    map->ground = ROLE_SKY;
    map->x_unit = tr(scene->lang, N_("km"));
    scene_box(scene, (Box){box.low, {box.high.x, 0}}, ROLE_LAND);
    if (gunner->count > 0) {
        draw_arc(battle, &last, range_role(battle, gunner), scene);
    }
    if (view->aim) {
        draw_arc(battle, view->aim, ROLE_AIM, scene)->stroke = STROKE_DASHED;
    }
    scene_piece(scene, (Point){0, 0.015 * reach}, own, range_role(battle, gunner))->angle_deg =
        own == SHAPE_GUN_SIDE ? gun_elevation(laid) : 0;
    draw_craters(gunner, scene);
}

static void draw_graticule(double reach, Scene *scene) {
    double ring = reach > 25 ? 10 : reach > 10 ? 5 : 2;
    for (int i = 1; i * ring < reach; i++) {
        scene_circle(scene, (Point){0, 0}, i * ring, ROLE_FAINT)->stroke = STROKE_DASHED;
    }
    scene_circle(scene, (Point){0, 0}, reach, ROLE_FAINT)->stroke = STROKE_SOLID;
    for (int bearing = 30; bearing < 180; bearing += 30) {
        scene_label(scene, plane_step((Point){0, 0}, bearing, 1.05 * reach), ROLE_INK, "%d°",
                    bearing);
    }
}

void range_draw_shots(const Battle *battle, const Gunner *gunner, Scene *scene) {
    for (int i = (int)max_int(0, gunner->count - CIRCLES_SHOWN); i < gunner->count; i++) {
        const Shot *shot = &gunner->shots[i];
        if (battle->is_hidden && shot->miss >= battle->radius) {
            scene_circle(scene, gun_clue(gunner, shot), shot->miss, range_role(battle, gunner))
                ->stroke = STROKE_SOLID;
        }
    }
    draw_craters(gunner, scene);
    Point crossing;
    if (!battle_reveals(battle, gunner) && gun_locate(gunner, &crossing)) {
        scene_piece(scene, crossing, SHAPE_NONE, ROLE_INK)->is_goal = true;
    }
}

void range_plan(const Battle *battle, const View *view, Role ground, Scene *scene) {
    const Gunner *gunner = range_shown(battle, view);
    double reach = battle->reach;
    Box box = {{-1.04 * reach, -0.1 * reach}, {1.04 * reach, 1.1 * reach}};
    Map *map = &scene_map(scene, NULL, box)->map;
    map->ground = ground;
    map->x_unit = map->y_unit = tr(scene->lang, N_("km"));
    draw_graticule(reach, scene);
    if (ground == ROLE_WATER) {
        scene_box(scene, (Box){box.low, {box.high.x, 0}}, ROLE_SAND);
    }
    range_draw_shots(battle, gunner, scene);
    scene_piece(scene, (Point){0, 0}, SHAPE_SQUARE, range_role(battle, gunner))->size = 0.6;
    if (view->aim) {
        Point crater = gun_crater(battle, view->aim);
        scene_line(scene, (Point){0, 0}, crater, ROLE_AIM)->stroke = STROKE_DASHED;
        scene_piece(scene, crater, SHAPE_CROSS, ROLE_AIM)->size = 0.6;
    }
}

void range_ruler(const Battle *battle, const View *view, Scene *scene) {
    if (!view->aim) {
        return;
    }
    double aim = gun_crater(battle, view->aim).x, half = 12 * battle->radius;
    Box box = {{aim - half, -battle->radius}, {aim + half, 2 * battle->radius}};
    Map *map = &scene_map(scene, N_("Close-up of the aim"), box)->map;
    map->ground = ROLE_SKY;
    map->x_unit = tr(scene->lang, N_("km"));
    map->is_close_up = true;
    scene_box(scene, (Box){box.low, {box.high.x, 0}}, ROLE_LAND);
    draw_craters(range_shown(battle, view), scene);
    range_draw_aim(battle, (Point){aim, 0}, scene);
}

void range_close_up(const Battle *battle, Point aim, const Point *anchor, Role ground,
                    Scene *scene) {
    Point half = {18 * battle->radius, 6 * battle->radius};
    bool rests = anchor && fabs(anchor->x - aim.x) < half.x && fabs(anchor->y - aim.y) < half.y;
    Point centre = rests ? *anchor : aim;
    Box box = {plane_way(half, centre), plane_add(centre, half)};
    Map *map = &scene_map(scene, N_("Close-up of the aim"), box)->map;
    map->ground = ground;
    map->is_close_up = true;
}

void range_draw_aim(const Battle *battle, Point aim, Scene *scene) {
    scene_circle(scene, aim, battle->radius, ROLE_AIM)->stroke = STROKE_SOLID;
    scene_piece(scene, aim, SHAPE_CROSS, ROLE_AIM)->size = 0.4;
}

bool range_find_target(const Battle *battle, const Gunner *gunner, Point *at) {
    *at = gunner->target;
    return battle_reveals(battle, gunner) || gun_locate(gunner, at);
}

static const Field LEAD_SHOWN = {"lead", N_("Mark where the ship will be"), .choices = NO_YES,
                                 .initial = 1};
const Field *const RANGE_SWITCHES[] = {&LEAD_SHOWN, NULL};

void range_draw_lead(const Battle *battle, const View *view, Point ship, Point ahead,
                     Scene *scene) {
    if (view->switches[0]) {
        scene_line(scene, ship, ahead, ROLE_GOOD)->stroke = STROKE_DASHED;
        scene_circle(scene, ahead, battle->radius, ROLE_GOOD)->stroke = STROKE_SOLID;
        Item *mark = scene_piece(scene, ahead, SHAPE_DOT, ROLE_GOOD);
        mark->is_goal = true;
    }
}

void range_gauges(const Battle *battle, const View *view, Scene *scene) {
    const Gunner *gunner = range_shown(battle, view);
    Shot last = gunner->count ? gunner->shots[gunner->count - 1] : (Shot){0};
    Gauge shots = {"shots", N_("Shots"),
                   .reading =
                       scene_format(scene, N_("%d of %d"), gunner->count, battle->shots_each)};
    scene_gauge(scene, shots, gunner->count);
    score_gauge_par(scene, battle->par);
    scene_gauge(scene, (Gauge){"miss", N_("Miss"), N_("km"), .decimals = 3, .is_hidden = true},
                last.miss);
    if (battle->reach > 0) {
        Point crater = view->aim ? gun_crater(battle, view->aim) : last.crater;
        scene_gauge(scene, (Gauge){"range", NC_("gun", "Range"), N_("km"), .decimals = 2},
                    plane_length(crater));
    }
}

static void draw_standings(const Battle *battle, Scene *scene) {
    score_open_standings(scene, N_("Shots"));
    for (int seat = 0; seat < battle->count; seat++) {
        const Gunner *gunner = &battle->gunners[seat];
        const char *status = gunner->status == GUNNER_HIT      ? NC_("shot", "hit")
                             : gunner->status != GUNNER_FIRING ? NC_("race", "out")
                                                               : "";
        score_add_standing(scene, seat, gunner->count, status);
    }
}

static void draw_miss(const Battle *battle, const Gunner *gunner, int index, bool is_signed,
                      Scene *scene) {
    double miss = gunner->shots[index].miss;
    if (gunner->status == GUNNER_HIT && index == gunner->count - 1) {
        scene_cell(scene, NC_("shot", "hit"))->role = ROLE_GOOD;
    } else if (miss == 0) { /* it is concealed */
        scene_cell(scene, "?");
    } else if (battle->is_rough) {
        scene_cell(scene, miss < 0 ? NC_("shot", "short") : NC_("shot", "over"));
    } else {
        scene_cell(scene, is_signed ? "%+.2f" : "%.2f", miss);
    }
}

void range_tables(const Battle *battle, const View *view, const Field *first, const Field *second,
                  Scene *scene) {
    const Gunner *gunner = range_shown(battle, view);
    bool has_range = !second && battle->reach > 0;
    if (gunner->count > 0) {
        scene_table(scene, NULL, second || has_range ? 3 : 2);
        scene_cell(scene, "%s", tr(scene->lang, first->label));
        if (second || has_range) {
            scene_cell(scene, "%s", tr(scene->lang, second ? second->label : BATTLE_RANGE.label));
        }
        scene_cell(scene, N_("Miss"));
    }
    for (int i = 0; i < gunner->count; i++) {
        const Shot *shot = &gunner->shots[i];
        scene_cell(scene, "%g°", field_real(first, shot->arg[0]));
        if (second) {
            scene_cell(scene, "%g°", field_real(second, shot->arg[1]));
        } else if (has_range) {
            scene_cell(scene, "%.2f", shot->crater.x);
        }
        draw_miss(battle, gunner, i, !second, scene);
    }
    if (battle->count > 1) {
        draw_standings(battle, scene);
    }
}
