/* Matches over simulated bad lines. Match n has seed n. */
#include "soak/seeds.h"
#include "support/party.h"

int main(int argc, char **argv)
{
    return soak_seeds(argc, argv, random_party_fault);
}
