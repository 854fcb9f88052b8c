/* Random buttons over random rules, modes, pairings and stages. Game n has seed n. */
#include "soak/seeds.h"
#include "support/random_game.h"

int main(int argc, char **argv)
{
    return soak_seeds(argc, argv, random_game_fault);
}
