/* A bot that misbehaves as its argument says, or else as its file is named: it hangs, dies, floods,
 * babbles or cheats. A second argument names the file for its process's number, which is otherwise
 * bot.pid. It never ends by itself unless it dies, so that a test can tell that it was ended. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void say(const char *line)
{
    puts(line);
    fflush(stdout);
}

static bool hear(const char *word)
{
    static char line[8192];
    while (fgets(line, sizeof line, stdin))
        if (strstr(line, word))
            return true;
    return false;
}

int main(int argc, char **argv)
{
    const char *const habit = argv[argc > 1];
    FILE *const number = fopen(argc > 2 ? argv[2] : "bot.pid", "w");
    if (!number)
        return 1;
    fprintf(number, "%d\n", (int)getpid());
    fclose(number);

    say("{\"type\":\"info\",\"name\":\"stand-in\",\"version\":\"1\",\"author\":\"\",\"features\":[]"
        "}");
    hear("\"rules\"");
    say("{\"type\":\"ready\"}");
    hear("\"suggest\"");
    if (strstr(habit, "dies"))
        return 1;
    if (strstr(habit, "babbles"))
        say("Thinking...");
    if (strstr(habit, "cheats"))
        say("{\"type\":\"suggestion\",\"moves\":[{\"location\":{\"type\":\"T\",\"orientation\":"
            "\"north\",\"x\":4,\"y\":9},\"spin\":\"none\"}]}");
    while (strstr(habit, "floods"))
        say("{\"type\":\"news\"}");
    for (;;)
        sleep(1);
}
