/* The numbers of resources, commands and controls. Those of strings come from their order in
 * res/strings, by way of string_ids.h, which the Makefile writes. */
#pragma once

#include "string_ids.h"

#define IDS_COURSE_TITLE 2000 /* plus the puzzle's number */
#define IDS_COURSE_TIP 2256

#define IDI_OTOSHIMONO 1
#define IDR_MENU 10
#define IDR_ACCELERATORS 11
#define IDR_STRING_TABLES 12

#define IDD_RULES 100
#define IDD_HOLY_NIGHT_PAGE 101
#define IDD_TSU_PAGE 102
#define IDD_LINES_PAGE 103
#define IDD_HANDLING 104
#define IDD_KEYS 105
#define IDD_OPTIONS 106
#define IDD_RECORDS 107
#define IDD_REPLAYS 108
#define IDD_NAME 109
#define IDD_ABOUT 110
#define IDD_QUEUE 111
#define IDD_ADDRESS 112
#define IDD_GOAL 113
#define IDD_GARBAGE 114
#define IDD_COMMENT 115
#define IDD_CHANCE 116
#define IDD_FEVER_PAGE 117

#define IDM_FIRST 200
#define IDM_HOLY_NIGHT 200
#define IDM_TSU 201
#define IDM_LINES 202
#define IDM_VERSUS 203
#define IDM_PAUSE 204
#define IDM_RESTART 205
#define IDM_END_GAME 206
#define IDM_START_SCREEN 207
#define IDM_EXIT 208
#define IDM_RECORDS 209
#define IDM_REPLAYS 210
#define IDM_OPEN_REPLAY 211
#define IDM_RULES 212
#define IDM_HANDLING 213
#define IDM_KEYS 214
#define IDM_OPTIONS 215
#define IDM_MUTE 216
#define IDM_FULL_SCREEN 217
#define IDM_HOW_TO_PLAY 218
#define IDM_ABOUT 219
#define IDM_STUDIO 220
#define IDM_TAKE_OVER 221
#define IDM_UNDO 222
#define IDM_REDO 223
#define IDM_HINT 224
#define IDM_SHOW_REACH 225
#define IDM_GRAVITY 226
#define IDM_QUEUE 227
#define IDM_CLEAR_FIELD 228
#define IDM_RUN_CHAIN 229
#define IDM_STEPPING 230
#define IDM_SOLVE 231
#define IDM_PAGE_BACK 232
#define IDM_PAGE_ON 233
#define IDM_PASTE 234
#define IDM_COPY_POSITION 235
#define IDM_COPY_GAME 236
#define IDM_GUIDE 237
#define IDM_STORY 238
#define IDM_ONLINE 239
#define IDM_PROGRESS 240
#define IDM_REVIEW 241
#define IDM_SHOW_KEYS 242
#define IDM_HIDE_BAR 243
#define IDM_SAVE_REPLAY 244
#define IDM_SHOW_IN_FOLDER 245
#define IDM_COPY_PICTURE 246
#define IDM_SAVE_GIF 247
#define IDM_MARK_START 248
#define IDM_MARK_END 249
#define IDM_MIRROR 250
#define IDM_GOAL 251
#define IDM_ADD_PAGE 252
#define IDM_REMOVE_PAGE 253
#define IDM_COMMENT 254
#define IDM_MAKE_TARGET 255
#define IDM_NEW_PIECES 256
#define IDM_FINESSE 257
#define IDM_GARBAGE 258
#define IDM_CHANCE 259
#define IDM_COPY_PAGE 260
#define IDM_COPY_SOLUTION 261
#define IDM_COPY_SOLUTIONS 262
#define IDM_FEVER 263
#define IDM_HINT_BOT 264
#define IDM_LAST 264

#define IDC_TEXT -1
#define IDC_TABS 300
#define IDC_DEFAULTS 301
#define IDC_PRESET 302
#define IDC_JAMA_PICTURE 303
#define IDC_KATA_PICTURE 304
#define IDC_SEAT 305
#define IDC_TRIAL 306
#define IDC_TRIAL_GAME 307
#define IDC_STATUS 308
#define IDC_DETAIL 309
#define IDC_TABLE 310
#define IDC_LIST 311
#define IDC_SEAT_PAD 312
#define IDC_USE_PADS 313
#define IDC_BACKGROUND 314
#define IDC_DELETE 315
#define IDC_FIRST_BINDING 400

/* The controls of a form's row. */
#define IDC_FIELD(row) (1000 + 5 * (row))
#define IDC_SPIN(row) (IDC_FIELD(row) + 1)
#define IDC_LABEL(row) (IDC_FIELD(row) + 2)
#define IDC_RANGE(row) (IDC_FIELD(row) + 3)
#define IDC_EXPLANATION(row) (IDC_FIELD(row) + 4)
