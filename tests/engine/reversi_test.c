#include "base/assets.h"
#include "engine/reversi/eval.h"
#include "engine/reversi/players.h"
#include "engine/reversi/review.h"
#include "support/test.h"

static ReversiEngine *engine_of(int size, bool is_portable) {
    ReversiEngine *engine =
        reversi_engine_new(&(ReversiOptions){.size = size, .is_portable = is_portable});
    assert_non_null(engine);
    return engine;
}

static ReversiRecord random_game(int size, int empties, Rng *rng) {
    ReversiRecord record = reversi_record_new(size);
    while (reversi_empties(record.board, size) > empties && reversi_moves(record.board, size)) {
        reversi_record_play(&record, reversi_random_square(reversi_moves(record.board, size), rng));
    }
    return record;
}

/* Discs strewn at random, as no game would leave them. */
static ReversiBoard random_board(int size, int empties, Rng *rng) {
    Squares discs = reversi_field(size);
    for (int i = 0; i < empties; i++) {
        discs ^= squares_of(reversi_random_square(discs, rng));
    }
    Squares own = rng_next(rng);
    own &= rng_below(rng, 2) ? rng_next(rng) : discs;
    return (ReversiBoard){discs & own, discs & ~own};
}

static bool holds(Squares squares, int row, int column) {
    return row >= 0 && row < 8 && column >= 0 && column < 8 && squares >> (8 * row + column) & 1;
}

static Squares flips_by_walking(ReversiBoard board, int square) {
    Squares flips = 0;
    for (int way = 0; way < 9; way++) {
        int down = way / 3 - 1, across = way % 3 - 1;
        int row = square / 8 + down, column = square % 8 + across;
        Squares run = 0;
        for (; holds(board.other, row, column); row += down, column += across) {
            run |= squares_of(8 * row + column);
        }
        flips |= holds(board.own, row, column) ? run : 0;
    }
    return flips;
}

static int plain_score(ReversiBoard board, int size, int alpha, int beta) {
    Squares moves = reversi_moves(board, size);
    if (!moves) {
        return reversi_is_over(board, size)
                   ? reversi_final_score(board, size)
                   : -plain_score(reversi_pass(board), size, -beta, -alpha);
    }
    for (; moves && alpha < beta; moves &= moves - 1) {
        int score = -plain_score(reversi_play(board, squares_first(moves)), size, -beta, -alpha);
        alpha = score > alpha ? score : alpha;
    }
    return alpha;
}

TEST(moves_and_flips_are_those_of_a_walk_over_the_board) {
    Rng rng = rng_new(1, 0);
    for (int i = 0; i < 3000; i++) {
        int size = 4 + 2 * (i % 3);
        ReversiBoard board = random_board(size, (int)rng_below(&rng, size * size / 2), &rng);
        Squares moves = 0;
        for (Squares empty = reversi_field(size) & ~(board.own | board.other); empty;
             empty &= empty - 1) {
            int square = squares_first(empty);
            assert_int_equal(reversi_flips(board, square), flips_by_walking(board, square));
            moves |= reversi_flips(board, square) ? squares_of(square) : 0;
        }
        assert_int_equal(reversi_moves(board, size), moves);
    }
}

TEST(perft_gives_the_known_counts) {
    const uint64_t counts[] = {1,    4,     12,     56,      244,      1396,
                               8200, 55092, 390216, 3005288, 24571056, 212258216};
    ReversiEngine *fast = engine_of(8, false), *portable = engine_of(8, true);
    for (int depth = 0; depth < COUNT_OF(counts); depth++) {
        assert_int_equal(reversi_perft(fast, reversi_start(8), depth), counts[depth]);
        if (depth <= 9) {
            assert_int_equal(reversi_perft(portable, reversi_start(8), depth), counts[depth]);
        }
    }
    reversi_engine_free(fast);
    reversi_engine_free(portable);
}

static ReversiBoard end_of_line(ReversiEngine *engine, ReversiBoard board, int size,
                                ReversiResult result) {
    uint8_t line[REVERSI_MAX_LINE];
    int length = reversi_best_line(engine, board, result, line);
    for (int i = 0; i < length; i++) {
        Squares moves = reversi_moves(board, size);
        assert_true(line[i] == REVERSI_PASS ? !moves : moves & squares_of(line[i]));
        board = reversi_play(board, line[i]);
    }
    assert_true(reversi_is_over(board, size));
    return length % 2 ? reversi_pass(board) : board;
}

TEST(white_wins_the_smallest_board_by_ten) {
    ReversiEngine *engine = engine_of(4, false);
    assert_int_equal(reversi_solve(engine, reversi_start(4), 0).score, -10);
    reversi_engine_free(engine);
}

TEST(endings_score_as_in_a_plain_search_and_their_lines_get_there) {
    Rng rng = rng_new(2, 0);
    for (int size = 4; size <= 8; size += 2) {
        ReversiEngine *engine = engine_of(size, false);
        for (int i = 0; i < 130; i++) {
            ReversiBoard board =
                i % 2 ? random_board(size, i % 13, &rng) : random_game(size, i % 13, &rng).board;
            ReversiResult result = reversi_solve(engine, board, 0);
            assert_true(result.is_exact);
            assert_int_equal(result.score, plain_score(board, size, -65, 65));
            ReversiBoard end = end_of_line(engine, board, size, result);
            assert_int_equal(reversi_final_score(end, size), result.score);
        }
        reversi_engine_free(engine);
    }
}

static void assert_same(ReversiResult a, ReversiResult b) {
    assert_int_equal(a.score, b.score);
    assert_int_equal(a.move, b.move);
}

TEST(the_vector_and_portable_paths_agree_to_the_node) {
    Rng rng = rng_new(3, 0);
    for (int size = 6; size <= 8; size += 2) {
        ReversiEngine *fast = engine_of(size, false), *portable = engine_of(size, true);
        assert_false(reversi_engine_uses_avx2(portable));
        for (int i = 0; i < 36; i++) {
            ReversiBoard board =
                i < 16 ? random_board(size, i, &rng) : random_game(size, i % 18, &rng).board;
            assert_same(reversi_solve(fast, board, 0), reversi_solve(portable, board, 0));
            board = random_game(size, 20 + i, &rng).board;
            assert_same(reversi_estimate(fast, board, 5, 0),
                        reversi_estimate(portable, board, 5, 0));
            assert_int_equal(reversi_engine_nodes(fast), reversi_engine_nodes(portable));
        }
        reversi_engine_free(fast);
        reversi_engine_free(portable);
    }
}

TEST(a_spent_budget_leaves_a_legal_move_and_a_sound_table) {
    Rng rng = rng_new(4, 0);
    ReversiBoard board = random_game(8, 17, &rng).board;
    ReversiEngine *engine = engine_of(8, false), *fresh = engine_of(8, false);
    ReversiResult result = reversi_solve(engine, board, 5000);
    assert_false(result.is_exact);
    assert_true(reversi_moves(board, 8) & squares_of(result.move));
    assert_in_range(reversi_engine_nodes(engine), 5000, 50000);
    for (uint64_t budget = 5000; !result.is_exact; budget += budget / 4) {
        result = reversi_solve(engine, board, budget);
    }
    assert_int_equal(result.score, reversi_solve(fresh, board, 0).score);
    reversi_engine_free(engine);
    reversi_engine_free(fresh);
}

static Squares transposed(Squares squares) {
    Squares image = 0;
    for (; squares; squares &= squares - 1) {
        image |= squares_of(squares_first(squares) % 8 * 8 + squares_first(squares) / 8);
    }
    return image;
}

static int pattern_sum(const ReversiEval *eval, ReversiBoard board) {
    EvalContents contents = eval_contents(eval, board);
    return eval_sum(eval, &contents, reversi_empties(board, eval->size), 0, 0);
}

TEST(the_weights_load_pack_again_and_are_symmetric) {
    static ReversiEval eval;
    static uint8_t packed[EVAL_PACKED_MAX];
    Rng rng = rng_new(5, 0);
    for (int size = 6; size <= 8; size += 2) {
        const Asset *asset =
            asset_find(size == 8 ? "data/reversi-8x8.bin" : "data/reversi-6x6.bin");
        const uint8_t *bytes = (const uint8_t *)asset->bytes;
        reversi_eval_init(&eval, size);
        assert_false(reversi_eval_unpack(&eval, bytes, asset->size - 1));
        assert_true(reversi_eval_unpack(&eval, bytes, asset->size));
        assert_int_equal(reversi_eval_pack(&eval, packed), asset->size);
        assert_memory_equal(packed, bytes, asset->size);
        for (int empties = 4; empties < 30; empties++) {
            ReversiBoard board = random_game(size, empties, &rng).board;
            ReversiBoard image = {transposed(board.own), transposed(board.other)};
            assert_int_equal(pattern_sum(&eval, board), pattern_sum(&eval, image));
        }
    }
}

TEST(a_review_accounts_for_every_disc_of_the_result) {
    Rng rng = rng_new(6, 0);
    ReversiEngine *engine = engine_of(4, false);
    for (int game = 0; game < 30; game++) {
        ReversiRecord record = random_game(4, 0, &rng);
        Review review;
        assert_true(reversi_review(engine, &record, 12, 1, &review));
        int score = -10;
        for (int i = 0; i < review.count; i++) {
            const ReviewedMove *move = &review.moves[i];
            score +=
                (move->side == REVERSI_BLACK ? -1 : 1) * (move->best_score - move->played_score);
        }
        assert_int_equal(record.side == REVERSI_BLACK ? score : -score,
                         reversi_final_score(record.board, 4));
        if (score > 0) {
            assert_int_equal(review.moves[review_decisive(&review)].side, REVERSI_WHITE);
        }
    }
    reversi_engine_free(engine);
}

TEST(a_transcript_reads_back_however_it_is_written) {
    Rng rng = rng_new(7, 0);
    for (int game = 0; game < 30; game++) {
        ReversiRecord played = random_game(4 + 2 * (game % 3), 0, &rng);
        ReversiRecord read = reversi_record_new(played.size);
        Text text = {0};
        reversi_record_print(&text, &played);
        assert_true(reversi_record_read(&read, text_string(&text), NULL));
        assert_memory_equal(&read, &played, sizeof read);
        text_free(&text);
    }
    ReversiRecord record = reversi_record_new(8);
    assert_true(reversi_record_read(&record, "# Tiger\n1. F5 d6,\n2) с3 -- d3", NULL));
    assert_memory_equal(record.moves, ((uint8_t[]){37, 43, 18, 19, 0}), 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_flips_are_those_of_a_walk_over_the_board),
        cmocka_unit_test(perft_gives_the_known_counts),
        cmocka_unit_test(white_wins_the_smallest_board_by_ten),
        cmocka_unit_test(endings_score_as_in_a_plain_search_and_their_lines_get_there),
        cmocka_unit_test(the_vector_and_portable_paths_agree_to_the_node),
        cmocka_unit_test(a_spent_budget_leaves_a_legal_move_and_a_sound_table),
        cmocka_unit_test(the_weights_load_pack_again_and_are_symmetric),
        cmocka_unit_test(a_review_accounts_for_every_disc_of_the_result),
        cmocka_unit_test(a_transcript_reads_back_however_it_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
