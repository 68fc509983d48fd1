#include "engine/solver/solver.h"
#include "support/test.h"

static hash_table one_bucket(void)
{
    hash_table table = {0};
    ck_assert(nf_table_resize(&table, CACHE_LINE, PROOF_BITS));
    return table;
}

static proof_entry guess(uint8_t effort)
{
    return (proof_entry){{100, 200}, NOT_WON, 0, effort};
}

TEST(a_later_guess_does_not_undo_a_proof)
{
    hash_table table = one_bucket();
    nf_proof_table_store(&table, 1, entry_solved(ATTACKER, 9, 40));
    nf_proof_table_store(&table, 1, entry_solved(DEFENDER, 5, 0));
    nf_proof_table_store(&table, 1, guess(3));
    const proof_entry found = nf_proof_table_probe(&table, 1);
    ck_assert(found.won_within == 9 && found.held_for == 5 && found.costs[ATTACKER] == 40);
    nf_table_release(&table);
}

TEST(a_full_bucket_gives_up_the_entry_that_took_least_effort)
{
    static const uint8_t efforts[PROOF_SLOTS + 1] = {5, 9, 2, 7, 1};
    hash_table table = one_bucket();
    for (uint32_t i = 0; i <= PROOF_SLOTS; i++) {
        nf_proof_table_store(&table, 1 + i, guess(efforts[i]));
    }
    for (uint32_t i = 0; i <= PROOF_SLOTS; i++) {
        ck_assert_uint_eq(nf_proof_table_probe(&table, 1 + i).effort, i == 2 ? 0 : efforts[i]);
    }
    nf_table_release(&table);
}

TEST(a_forgotten_entry_stays_so_when_the_generations_come_round_again)
{
    hash_table table = one_bucket();
    nf_proof_table_store(&table, 1, guess(3));
    uint32_t recalled = 0;
    for (uint32_t search = 0; search < 10000; search++) {
        nf_table_forget(&table);
        recalled += nf_proof_table_probe(&table, 1).effort != 0;
    }
    ck_assert_uint_eq(recalled, 0);
    nf_proof_table_store(&table, 1, guess(4));
    ck_assert_uint_eq(nf_proof_table_probe(&table, 1).effort, 4);
    nf_table_release(&table);
}
