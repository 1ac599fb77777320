/* The game's wording that more than one test waits for or asserts. When a message is reworded,
 * change it here. Wording that only one test needs stays in that test, and so do commands and the
 * contents of files, which must not change. */
#ifndef MONKEYMAZE_TESTS_PLAY_WORDING_H
#define MONKEYMAZE_TESTS_PLAY_WORDING_H

/* The text that shows while a row is selected, as in SELECTED(ROW_RESUME). */
#define SELECTED(row) "> " row

/* Rows of the title menu */
#define ROW_CONTINUE "Continue"
#define ROW_HEIST "The Heist"
#define ROW_LEVELS "Choose a level"
#define ROW_EXPEDITION "Expedition"
#define ROW_EXPEDITION_AT_FLOOR "Expedition: floor"
#define ROW_DAILY "Daily level"
#define ROW_PUZZLES "Puzzles"
#define ROW_MORE "More"

/* Rows of the menu that More opens */
#define ROW_CUSTOM_GAME "Custom game"
#define ROW_SAVES "Saved games"
#define ROW_CLASSIC "Classic levels"
#define ROW_RECORDS "Records"
#define ROW_EDITOR "Level editor"
#define ROW_HELP "Help"
#define ROW_QUIT "Quit"

/* Rows of the menu that Esc opens during a game */
#define TEXT_MENU_TITLE "Menu"
#define ROW_RESUME "Resume"
#define ROW_SEND_ECHO "Send an echo"
#define ROW_TRY_AGAIN "Try again"
#define ROW_HINT "Hint: how it starts"
#define ROW_SKIP "Skip this level"
#define ROW_GIVE_UP "Give up"
#define ROW_GO_TO_TITLE "Save and go to title"

/* Fields of the form for a custom game */
#define FIELD_SEED "Seed"
#define FIELD_SIZE "Size"
#define FIELD_CARVING "Carving"
#define FIELD_LOOPS "Loops"
#define FIELD_HALLS "Halls"
#define FIELD_MONSTERS "Monsters"
#define FIELD_GEMS "Gems"
#define FIELD_DIFFICULTY "Difficulty"
#define FIELD_RAIN "Rain"
#define FIELD_FOG "Fog"

/* The title screen and its lists */
#define TEXT_PLAIN_LOGO "M O N K E Y M A Z E"
#define TEXT_NO_RECORDS "Win a level to set a record"
#define TEXT_CLASSIC_HEADING "Classic: "
#define TEXT_SAVE_INTO " into "
#define TEXT_LONGEST_STREAK "longest"
#define TEXT_STREAK(value) "streak " value
#define TEXT_DAILY_TO_DO ": to do, "
#define TEXT_DAILY_DONE ": done"
#define TEXT_FIRST_LOST "first   lost"
#define TEXT_STARS_OF(value) value " of 15 stars"

/* Names of levels */
#define TEXT_LEVEL(value) "Level " value ":"
#define TEXT_DAILY_OF "Daily level of"
#define TEXT_PACK_LEVEL(value) ": level " value
#define TEXT_DAILY(date) "daily " date
#define TEXT_SEED_TITLE "Seed "
#define TEXT_SEED "seed "
#define TEXT_EXPEDITION_42 "Expedition, seed 42"
#define TEXT_FLOOR(value) "Floor " value " of 10"
#define TEXT_DEPTH_FIRST "depth first"
#define TEXT_BREADTH_FIRST "breadth first"

/* The top line */
#define TEXT_PAUSED "PAUSED"
#define TEXT_LIVES(value) "lives " value
#define TEXT_BANANAS(value) "bananas " value
#define TEXT_REWIND_LEFT(value) "rewind " value "s"
#define TEXT_UNCHECKED "unchecked"

/* Hints for keys */
#define HINT_QUIT "quit"
#define HINT_HELP_AND_QUIT "? help  q quit"
#define HINT_PAUSE "p pause"
#define HINT_RESUME " resume"
#define HINT_CLOSE "Esc close"
#define HINT_PLAY "Enter play"
#define HINT_WATCH "Enter watch"
#define HINT_TAKE_OVER "take over"
#define HINT_SKIP_CARVING "skips"
#define HINT_MORE "for more"

/* Messages during a game */
#define TEXT_OPENING "to take its key, then reach"
#define TEXT_MONKEY_HAS_KEY "The monkey has the key."
#define TEXT_GOT_KEY "You have the key!"
#define TEXT_REWOUND "Rewound"
#define TEXT_AT_START "This is the start"
#define TEXT_RAIN_IN(value) "Rain in " value " s"
#define TEXT_ECHO_READY "Your echo is ready"
#define TEXT_HOW_TO_ECHO(value) "Rewind with " value ", then press e"
#define TEXT_ECHO_OFFER "Press e to send an echo"
#define TEXT_RACE_GHOST "Race the ghost"
#define TEXT_NO_GHOST "No ghost:"
#define TEXT_SWITCH_LAYOUT "Switch layout"
#define TEXT_SAVE_FAILED "could not save the game"
#define TEXT_UNKNOWN_SETTING "unknown setting"

/* Panels */
#define TEXT_CAUGHT "Caught by the "
#define TEXT_SPEND_LIFE "c spend a life"
#define TEXT_LAST_LIFE "c give up"
#define TEXT_REWIND_TO_BEFORE "Press r to rewind"
#define TEXT_DECOY "decoy"
#define TEXT_WON "You won"
#define TEXT_LOST "You lost"
#define TEXT_THIS_RUN "now  0:"
#define TEXT_PLAY_AGAIN "try this one again"
#define TEXT_WON_UNSEEN "can be won unseen"
#define TEXT_DROP_RUN "Drop this run?"
#define TEXT_YES_TRY_AGAIN "yes, try again"
#define TEXT_TRY_AGAIN "try again"
#define TEXT_NEW_MAZE "a new maze"

/* Help, the map, the inspector and the viewer */
#define TEXT_HELP_TITLE "How to play"
#define TEXT_HELP_BANANA "drop a banana"
#define TEXT_MAP_TITLE "Map"
#define TEXT_INSPECTOR "previous"
#define TEXT_TICK(value) "tick " value " "
#define TEXT_VIEWER_WON "\n won "
#define TEXT_VIEWER_UNFINISHED "unfinished"
#define TEXT_TOO_SMALL "Needs 40x12"

/* The shop and the animation of carving */
#define TEXT_FLOOR_CLEARED(value) "Floor " value " cleared"
#define ROW_NEXT_FLOOR(value) "On to floor " value
#define TEXT_BOUGHT_FOR "bought for"
#define TEXT_IN_ALL "in all"
#define TEXT_SHORTEST_WAY "The shortest way out"
#define TEXT_HAS_LENGTH "has length "

/* What is printed after the game has closed */
#define TEXT_SAVED "Saved"
#define TEXT_SEEN_AND_REWINDS(value) "seen 0, rewinds " value

#endif
