#include "monkeymaze/world/weather.h"
#include "support/stage.h"

static const char anywhere[] = "| m | @   .   X |";

static void assert_weather(uint32_t tick, enum sky sky, uint32_t ticks_left)
{
    const struct weather weather = weather_at(stage.level, tick);
    ck_assert_uint_eq(weather.sky, sky);
    ck_assert_uint_eq(weather.ticks_left, ticks_left);
    ck_assert_int_eq(weather_is_raining(stage.level, tick), sky == SKY_RAINING);
}

TEST(rain_falls_from_second_4_to_second_6_of_every_10_after_a_warning)
{
    STAGE(anywhere, .rain = true);
    for (uint32_t start = 0; start < 2000; start += 500) {
        assert_weather(start + 124, SKY_CLEAR, 76);
        assert_weather(start + 125, SKY_CLOUDED, 75);
        assert_weather(start + 199, SKY_CLOUDED, 1);
        assert_weather(start + 200, SKY_RAINING, 100);
        assert_weather(start + 299, SKY_RAINING, 1);
        assert_weather(start + 300, SKY_CLEAR, 400);
    }
}

TEST(a_level_without_rain_stays_dry)
{
    STAGE(anywhere);
    let_pass(250);
    assert_weather(250, SKY_CLEAR, 0);
    ASSERT_STATE(UMBRELLA, "DOWN");
}

TEST(the_umbrella_goes_up_and_down_with_the_rain)
{
    STAGE(anywhere, .rain = true);
    for (int shower = 0; shower < 2; shower++) {
        ck_assert_uint_eq(until_state(UMBRELLA, "UP"), shower == 0 ? 200 : 400);
        ck_assert_uint_eq(stage.creatures[UMBRELLA].job.activity, ACTIVITY_SHELTER);
        ck_assert_uint_eq(until_state(UMBRELLA, "DOWN"), 100);
        ck_assert_uint_eq(stage.creatures[UMBRELLA].job.activity, ACTIVITY_FURL);
    }
}

TEST(a_shower_as_long_as_the_period_never_ends)
{
    STAGE(anywhere, .rain = true, .rules = "[rain]\n start=1\n period=10\n length=10");
    let_pass(50);
    ck_assert_uint_eq(stage.creatures[UMBRELLA].transitions[0].tick, 1);
    ASSERT_STATE(UMBRELLA, "UP");
}
