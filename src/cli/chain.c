#include "cli.h"

static PopRules rules_asked_for(const Arguments *arguments)
{
    const char *const name = option_required(arguments, "game");
    GameId game;
    if (!game_named(text_of(name), &game) || games[game].family != FAMILY_CHAINS)
        fail_usage("--game takes holy-night, tsu or fever, not \"%s\"", name);
    const SettingInfo *const setting = setting_info(SETTING_MINIMUM_CHAIN);
    PopRules rules = game == GAME_TSU     ? tsu_pop_rules()
                     : game == GAME_FEVER ? fever_pop_rules(STYLE_BALANCED, false)
                                          : holy_night_pop_rules(setting->initial);
    rules.minimum_chain = (int)option_number(arguments, "min-chain", setting->low, setting->high,
                                             rules.minimum_chain);
    return rules;
}

static void run(const Arguments *arguments)
{
    const PopRules rules = rules_asked_for(arguments);
    Field field;
    input_read_grid(arguments->operand, &field_format, (uint8_t *)field.cells);
    Chain chain;
    field_run_chain(&field, &rules, &chain);

    printf("{\"chains\":%d,\"score\":\"%s\",\"steps\":[", chain.steps,
           score_digits(&chain.total).text);
    for (int i = 0; i < chain.steps; i++)
        printf("%s\"%s\"", i ? "," : "", score_digits(&chain.step_scores[i]).text);
    fputs("],\"final\":", stdout);
    print_field(&field);
    puts("}");
}

const Command chain_command = {
    .name = "chain",
    .usage = "--game holy-night|tsu|fever [--min-chain N] FILE",
    .summary = "Lets a field fall and pop until it is still.",
    .options = {"game", "min-chain"},
    .operand = "a FILE",
    .run = run,
};
