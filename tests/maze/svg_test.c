/* Tests the SVG page of a maze. */
#include <stdlib.h>

#include "fixture.h"

static const char small[] = "+---+---+---+\n"
                            "| S     | G |\n"
                            "+---+   +   +\n"
                            "|         G |\n"
                            "+---+---+---+\n";

static const char *svg_of(const char *drawing, bool solved, const char *caption)
{
    const struct maze_picture picture = {
        .maze = fixture_read(drawing), .solved = solved, .caption = caption};
    return fixture_draw("svg", picture);
}

/* A room is 20 units wide. */
TEST(the_svg_has_each_wall_once_in_merged_strokes)
{
    ASSERT_CONTAINS(svg_of(small, false, NULL), "id=\"walls\" stroke=\"#000\">\n"
                                                "<path d=\"M0 0h60\"/>\n"
                                                "<path d=\"M0 20h20\"/>\n"
                                                "<path d=\"M0 40h60\"/>\n"
                                                "<path d=\"M0 0v40\"/>\n"
                                                "<path d=\"M40 0v20\"/>\n"
                                                "<path d=\"M60 0v40\"/>\n"
                                                "</g>");
}

TEST(the_svg_marks_the_start_and_every_exit)
{
    const char *svg = svg_of(small, false, NULL);
    ASSERT_CONTAINS(svg, "translate(0 0)\"><circle");
    ASSERT_CONTAINS(svg, "translate(40 0)\"><rect");
    ASSERT_CONTAINS(svg, "translate(40 20)\"><rect");
}

TEST(the_svg_has_a_route_only_when_solved)
{
    ck_assert_ptr_null(strstr(svg_of(small, false, NULL), "route"));
    ASSERT_CONTAINS(svg_of(small, true, NULL), "\">\n"
                                               "<path d=\"M10 10h20\"/>\n"
                                               "<path d=\"M30 30h20\"/>\n"
                                               "<path d=\"M30 10v20\"/>\n"
                                               "</g>");
}

TEST(the_page_is_a4_turned_to_suit_the_maze)
{
    ASSERT_CONTAINS(svg_of(small, false, NULL), "width=\"297mm\" height=\"210mm\"");
    ASSERT_CONTAINS(svg_of("###\n# #\n###", false, NULL), "width=\"210mm\" height=\"297mm\"");
}

TEST(a_caption_stays_text)
{
    const char *svg = svg_of(small, false, "</text><a>&]]> \"\xc3\xa9\" \033\n\xff\xef\xbf\xbf");
    const char *shown =
        "&lt;/text&gt;&lt;a&gt;&amp;]]&gt; \"\xc3\xa9\" \\x1b\\x0a\\xff\\xef\\xbf\\xbf";
    ASSERT_CONTAINS(svg, test_format("<title>%s</title>", shown));
    ASSERT_CONTAINS(svg, test_format("\">%s</text>", shown));
}

static unsigned long caption_size(size_t length)
{
    static const char before[] = "monospace\" font-size=\"";
    const char *found = strstr(svg_of(small, false, fixture_repeat("x", length)), before);
    ck_assert_ptr_nonnull(found);
    return strtoul(found + strlen(before), NULL, 10);
}

/* Monospaced type is 0.6 as wide as its size, and the page is 26,700 between its margins. */
TEST(a_long_caption_shrinks_to_fit_the_page)
{
    ck_assert_uint_eq(caption_size(10), caption_size(100));
    ck_assert_uint_le(caption_size(400) * 400 * 6 / 10, 26700);
}
