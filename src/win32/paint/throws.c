#include "win32/paint/throws.h"

#include "win32/paint/match_painter.h"
#include "win32/paint/motion.h"
#include "win32/paint/surge.h"
#include "win32/paint/words.h"

enum { FLIGHT_MS = 520, CLASH_MS = 260, SPLASH_MS = 380, TAIL_DOTS = 6, BLOCKS_A_LINE = 4 };
enum { LAST_MEETING_MS = 420 }; /* later they would meet behind the tray */

typedef struct {
    POINT from, to;
    int rise_px; /* of the middle of its arc */
    int ball_px;
    Rgb colour;
    float still_at;  /* the progress at which Reduced Motion shows it */
    int surge_lines; /* 0 for a snowball */
} Flight;

/* A lob starts and ends steeply, so that it crosses in the sky and hides little. */
static POINT flight_at(const Flight *flight, float progress)
{
    const POINT from = flight->from, to = flight->to;
    const float across = flight->rise_px ? progress * progress * (3 - 2 * progress) : progress;
    return (POINT){from.x + (int)((float)(to.x - from.x) * across),
                   from.y + (int)((float)(to.y - from.y) * progress -
                                  (float)flight->rise_px * arched(progress))};
}

/* Of the well's width. Each size stands for about three times the garbage of the one before. */
static int ball_percent(const Throw *throw)
{
    const int blocks = throw->count * (throw->unit == GARBAGE_IN_LINES ? BLOCKS_A_LINE : 1);
    if (throw->is_surge)
        return SURGE_STAR_PERCENT;
    return blocks < 5 ? 9 : blocks < 15 ? 13 : blocks < 45 ? 18 : 24;
}

/* Its tail is the last `tail` of its way, and thins out. */
static void paint_ball(Canvas *canvas, const Flight *flight, float progress, float tail)
{
    for (int i = TAIL_DOTS; i > 0; i--) {
        const float behind = progress - tail * (float)i / TAIL_DOTS;
        if (behind > 0)
            canvas_sprite_at(canvas, flight_at(flight, behind),
                             flight->ball_px * (TAIL_DOTS + 2 - i) / 13,
                             (Sprite){SPRITE_DISC, .tint = flight->colour}, OPAQUE_ALPHA);
    }
    const POINT at = flight_at(flight, progress);
    if (flight->surge_lines) {
        paint_surge_star(canvas, at, flight->ball_px, flight->surge_lines, flight->colour);
        return;
    }
    canvas_sprite_at(canvas, at, flight->ball_px * 9 / 5,
                     (Sprite){SPRITE_GLOW, .tint = flight->colour}, OPAQUE_ALPHA);
    canvas_sprite_at(canvas, at, flight->ball_px, (Sprite){.kind = SPRITE_THROWN}, OPAQUE_ALPHA);
}

static void paint_splash(Canvas *canvas, POINT at, int ball_px, Sprite sprite, float progress)
{
    enum { BITS = 10 };
    for (int i = 0; i < BITS; i++)
        canvas_sprite_at(canvas,
                         point_around(at, (float)i / BITS,
                                      (float)ball_px * (i % 2 ? 1.1F : 1.7F) * eased_out(progress)),
                         ball_px * (i % 2 ? 3 : 2) / 5, sprite,
                         (int)(2 * OPAQUE_ALPHA * (1 - progress)));
}

static void paint_attack(Canvas *canvas, const Flight *flight, Millis age, bool reduced_motion)
{
    const float progress = (float)age / FLIGHT_MS;
    if (reduced_motion)
        paint_ball(canvas, flight, flight->still_at, 0.74F);
    else if (progress < 1)
        paint_ball(canvas, flight, progress, 0.22F);
    else
        paint_splash(canvas, flight->to, flight->ball_px, (Sprite){SPRITE_DISC, .tint = 0xFFFFFF},
                     (float)(age - FLIGHT_MS) / SPLASH_MS);
}

static void paint_cancelled(Canvas *canvas, const Flight *flight, int count, Millis age,
                            bool reduced_motion)
{
    if (age < CLASH_MS && !reduced_motion) {
        paint_ball(canvas, flight, (float)age / CLASH_MS, 0.35F);
        return;
    }
    if (!reduced_motion)
        paint_splash(canvas, flight->to, flight->ball_px * 3 / 2,
                     (Sprite){SPRITE_SPARK, .tint = ink_colour(canvas, INK_GOLD)},
                     (float)(age - CLASH_MS) / SPLASH_MS);
    paint_banner(canvas, rect_around(flight->to, stage_px(canvas, 70), stage_px(canvas, 28)),
                 wide_printf(L"\u2212%ls", words_number(count).text), 19,
                 ink_colour(canvas, INK_STRONG));
}

/* A throw that is to be seen, with its path. */
typedef struct {
    const Throw *throw;
    int target;
    Millis age;
    Flight flight;
    bool is_met;  /* of one that cancels: it meets an attack in the air */
    bool is_gone; /* of an attack: it has been met, and all of it cancelled */
} Missile;

enum { MOST_MISSILES = MOST_SIDES * MOST_THROWS };

static int list_missiles(const Canvas *canvas, const Setup *setup, const Well wells[MOST_SIDES],
                         const SideView views[MOST_SIDES], Missile missiles[MOST_MISSILES])
{
    int count = 0;
    for (int i = 0; i < setup->side_count * MOST_THROWS; i++) {
        const int side = i / MOST_THROWS;
        const Throw *const throw = &views[side].effects->throws[i % MOST_THROWS];
        const Millis age = views[side].effects->now - throw->born;
        if (age < 0 || age >= FLIGHT_MS + SPLASH_MS)
            continue;
        const int target = throw->cancels ? side : throw->target;
        const Play *const play = views[target].play;
        const POINT from = well_point(wells[side], throw->from);
        const POINT to = painter_of(play->game)->incoming_at(canvas, wells[target], play);
        const int top = wells[side].box.top - stage_px(canvas, 24);
        const Flight flight = {from,
                               to,
                               throw->cancels ? 0 : max_int((from.y + to.y) / 2 - top, 1),
                               rect_width(wells[side].box) * ball_percent(throw) / 100,
                               throw->is_surge ? surge_colour(views[side].effects->surge)
                                               : team_colour(setup, side),
                               throw->is_surge ? 0.7F - throw->from.x / 25 : 0.76F,
                               throw->is_surge ? throw->count : 0};
        missiles[count++] = (Missile){throw, target, age, .flight = flight};
    }
    return count;
}

/* Aims a throw that cancels at an attack on its side, if one can be reached before it lands. */
static void intercept(Missile *own, Missile *missiles, int count)
{
    for (Missile *attack = missiles; attack < missiles + count && !own->is_met; attack++) {
        const Millis met_at = attack->age - own->age + CLASH_MS;
        if (attack->throw->cancels || attack->target != own->target || met_at < CLASH_MS ||
            met_at > LAST_MEETING_MS)
            continue;
        own->flight.to = flight_at(&attack->flight, (float)met_at / FLIGHT_MS);
        own->is_met = true;
        attack->is_gone |= own->age >= CLASH_MS && own->throw->count >= attack->throw->count;
    }
}

/* What has landed already comes out of the queue to meet it. */
static void paint_clash(Canvas *canvas, Missile *missile, bool reduced_motion)
{
    Flight *const flight = &missile->flight;
    if (!missile->is_met) {
        /* A Surge's stars meet it while they are still apart, so that each number can be read. */
        const POINT meeting = flight_at(flight, flight->surge_lines ? 0.3F : 0.68F);
        const Flight oncoming = {flight->to, meeting, 0, flight->ball_px, .colour = 0xDCE8FF};
        if (missile->age < CLASH_MS && !reduced_motion)
            paint_ball(canvas, &oncoming, (float)missile->age / CLASH_MS, 0.8F);
        flight->to = meeting;
    }
    paint_cancelled(canvas, flight, missile->throw->count, missile->age, reduced_motion);
}

void paint_throws(Canvas *canvas, const Setup *setup, const Well wells[MOST_SIDES],
                  const SideView views[MOST_SIDES])
{
    Missile missiles[MOST_MISSILES];
    const int count = list_missiles(canvas, setup, wells, views, missiles);
    for (int i = 0; i < count; i++)
        if (missiles[i].throw->cancels)
            intercept(&missiles[i], missiles, count);
    for (Missile *missile = missiles; missile < missiles + count; missile++) {
        if (missile->throw->cancels)
            paint_clash(canvas, missile, views[0].reduced_motion);
        else if (!missile->is_gone)
            paint_attack(canvas, &missile->flight, missile->age, views[0].reduced_motion);
    }
}
