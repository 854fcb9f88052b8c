#include "chain_layer.h"

int layer_admit(ChainLayer *layer, int width, int value)
{
    HeapEntry *const heap = layer->heap;
    int at = 0, node;
    if (layer->count < width) {
        for (at = node = layer->count++; at > 0 && heap[(at - 1) / 2].value > value;
             at = (at - 1) / 2)
            heap[at] = heap[(at - 1) / 2];
    } else {
        node = heap[0].node;
        for (int child = 1; child < width; at = child, child = 2 * at + 1) {
            child += child + 1 < width && heap[child + 1].value < heap[child].value;
            if (heap[child].value >= value)
                break;
            heap[at] = heap[child];
        }
    }
    heap[at] = (HeapEntry){value, node};
    return node;
}

PlacementSet layer_first_moves(const ChainLayer *layer)
{
    PlacementSet moves = 0;
    for (int i = 0; i < layer->count; i++)
        moves |= layer->nodes[i].first_moves;
    return moves;
}
