/* The sentence under the practice field. */
#include "win32/studio/practice_screen.h"

#include "win32/paint/words.h"

static Wide describe_solutions(const PracticeScreen *self)
{
    const Advice *const advice = &self->advice;
    const PlansFound found = plan_search_found(advice->search);
    const Wide count = words_number(found.count);
    if (advice->search_state == SEARCH_RUNS)
        return say(IDS_SOLVING_ON, plan_search_percent(advice->search), count.text,
                   words_time(advice->search_ms).text);
    Wide text = say(advice->search_state == SEARCH_CANCELLED ? IDS_SOME_SOLUTIONS
                    : found.more                             ? IDS_MANY_SOLUTIONS
                    : found.count == 1                       ? IDS_ONE_SOLUTION
                                                             : IDS_SOLUTIONS,
                    count.text);
    if (found.count > 1)
        wide_append(&text, L" ", say(IDS_TURN_SOLUTIONS).text);
    return text;
}

/* Empty when there is no advice for this position. */
static Wide describe_advice(const PracticeScreen *self)
{
    static const int sentences[] = {
        [ADVICE_OF_CPU] = IDS_HINT_SHOWN,         [ADVICE_OF_BOT] = IDS_BOT_HINT_SHOWN,
        [ADVICE_FOR_GOAL] = IDS_TOWARDS_GOAL,     [ADVICE_FOR_PERFECT_CLEAR] = IDS_TOWARDS_PC,
        [ADVICE_FOR_TARGET] = IDS_TOWARDS_TARGET, [ADVICE_FIRING_SEED] = IDS_FIRES_SEED,
        [ADVICE_KEEPING_SEED] = IDS_KEEPS_SEED,   [ADVICE_OF_QUIZ] = IDS_QUIZ_ANSWER,
        [ADVICE_OF_REVIEW] = IDS_BOTH_SHOWN};
    const Advice *const advice = &self->advice;
    const Move *const move = plan_next_move(&advice->plan, self->practice);
    if (advice->plan.count == 0 && advice_is_solving(self))
        return say(IDS_SOLVING_FOR, plan_search_percent(advice->search),
                   words_time(advice->search_ms).text);
    if (advice->plan.count == 0 && advice->cpu_is_thinking)
        return say(IDS_THINKING);
    Wide text = advice->kind == ADVICE_SOLUTIONS ? describe_solutions(self)
                : move                           ? say(sentences[advice->kind])
                                                 : wide_of(L"");
    if (plan_needs_hold(&advice->plan, self->practice))
        wide_append(&text, L" ",
                    say(practice_play(self->practice)->engine.lines.hold_used ? IDS_UNDO_HOLD
                                                                              : IDS_HOLD_FIRST)
                        .text);
    if (move && !practice_has_chains(self->practice) && move->lines.spin == SPIN_FULL)
        wide_append(&text, L" ", say(IDS_SPIN_LAST).text);
    return text;
}

/* Empty once a piece has been played on the next. */
static Wide describe_last_seed(const PracticeScreen *self)
{
    const SeedOutcome last = practice_seed_outcome(self->practice);
    if (last.steps == 0)
        return wide_of(L"");
    return say(last.steps < last.seed_steps    ? IDS_SEED_FELL_SHORT
               : last.steps == last.seed_steps ? IDS_SEED_WAS_WHOLE
                                               : IDS_SEED_WAS_LONGER,
               last.steps, last.seed_steps);
}

static Wide describe_news(const PracticeScreen *self)
{
    const WastedKeys *const wasted = practice_wasted_keys(self->practice);
    const TargetVerdict verdict = practice_target_verdict(self->practice);
    if (self->status.text[0])
        return self->status;
    if (wasted) {
        Wide text = say(wasted->pressed ? IDS_WASTED_STATUS : IDS_KEYS_STATUS, wasted->pressed,
                        wasted->shortest.count);
        if (plan_needs_hold(&wasted->plan, self->practice))
            wide_append(&text, L" ", say(IDS_HOLD_FIRST).text);
        return text;
    }
    const Wide advice = describe_advice(self);
    if (!advice.text[0] && is_seed_drill(self))
        return describe_last_seed(self);
    if (advice.text[0] || verdict == TARGET_UNDER_WAY)
        return advice;
    return say(IDS_BUILT_STATUS + (int)verdict - TARGET_BUILT);
}

/* The guidance that only Fever needs, or 0. */
static int fever_status(const Practice *practice)
{
    if (!practice_has_fever(practice))
        return 0;
    if (practice_play(practice)->engine.chains.fever.is_on)
        return practice_has_gravity(practice) ? 0 : IDS_FEVER_CLOCK_STATUS;
    const Exchanges exchanges = practice_exchanges(practice);
    if (exchanges.waiting > 0)
        return IDS_OFFSET_STATUS;
    return exchanges.coming > 0 ? 0 : IDS_GAUGE_STATUS;
}

Wide status_line(const PracticeScreen *self, bool *is_news)
{
    const Wide news = describe_news(self);
    *is_news = news.text[0];
    if (*is_news)
        return news;
    if (is_course_puzzle(self))
        return say(IDS_PUZZLE_STATUS);
    if (is_seed_drill(self))
        return say(IDS_SEED_STATUS);
    if (is_drill(self))
        return say(practice_has_chains(self->practice) ? IDS_TEMPLATE_STATUS : IDS_SHAPE_STATUS);
    if (self->work->group == GROUP_EDIT)
        return say(IDS_EDIT_STATUS);
    const int of_fever = fever_status(self->practice);
    if (of_fever)
        return say(of_fever);
    return say(practice_has_gravity(self->practice) ? IDS_GRAVITY_STATUS : IDS_STUDIO_STATUS);
}
