#include "support/grids.h"
#include "support/trial.h"

TEST(a_field_reads_the_same_however_an_editor_saved_it)
{
    static const char *const texts[] = {
        "G....H\nRB...#\n",          "G....H\nRB...#",
        "G....H\r\nRB...#\r\n",      "G....H\rRB...#\r",
        "\uFEFFG....H\nRB...#\n",    "g....h\nrb...#\n",
        "\n\nG....H\n \nRB...#\n\n", "  G....H \t\nRB...#\u3000",
        "......\nG....H\nRB...#\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Field field;
        CHECK_EQUAL(field_read(text_of(texts[i]), &field).fault, GRID_OK);
        CHECK_TEXT(field_picture(&field).text, "RG/B////#H");
    }
}

TEST(a_bad_field_is_refused_with_its_place_and_changes_nothing)
{
    static const struct {
        const char *text;
        GridFault fault;
        int line, column;
    } cases[] = {
        {"......\r\n\r\n..X...", GRID_BAD_LETTER, 3, 3},
        {".. ...", GRID_BAD_LETTER, 1, 3},
        {"Ｒ.....", GRID_BAD_LETTER, 1, 1},
        {"......\n.....", GRID_BAD_WIDTH, 2, 5},
        {"RRRRRRR", GRID_BAD_WIDTH, 1, 7},
        {"......\n......\n......\n......\n......\n......\n......\n"
         "......\n......\n......\n......\n......\n......\n......\n",
         GRID_TOO_TALL, 14, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Field field = field_of("R");
        const GridProblem problem = field_read(text_of(cases[i].text), &field);
        CHECK_EQUAL(problem.fault, cases[i].fault);
        CHECK_EQUAL(problem.line, cases[i].line);
        CHECK_EQUAL(problem.column, cases[i].column);
        CHECK_TEXT(field_picture(&field).text, "R");
    }
}

TEST(no_text_is_an_empty_field_and_a_nul_is_no_cell)
{
    Field field = field_of("R");
    CHECK(field_read(text_of(""), &field).fault == GRID_OK && field_is_empty(&field));
    CHECK_EQUAL(field_read((Text){"..\0...", 6}, &field).fault, GRID_BAD_LETTER);
}
