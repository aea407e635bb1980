package org.lexitally.engine.internal.match;

/** The edges of a trie, in one hash table. Nodes are numbered from the root, which is 0 and no node's child. */
final class TrieEdges {
    private long[] keys = new long[64];
    private int[] children = new int[64];
    private int nodes = 1;

    int nodes() {
        return nodes;
    }

    /** The child, or 0. */
    int child(int node, int label) {
        return children[slot((long) node << 32 | label)];
    }

    /** The child, which is made if it is new. */
    int add(int node, int label) {
        long key = (long) node << 32 | label;
        int slot = slot(key);
        if (children[slot] != 0) {
            return children[slot];
        }
        keys[slot] = key;
        children[slot] = nodes;
        if (2 * nodes > keys.length) {
            grow();
        }
        return nodes++;
    }

    private int slot(long key) {
        int mask = keys.length - 1;
        int slot = (int) ((key * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(mask));
        while (children[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldChildren = children;
        keys = new long[2 * oldKeys.length];
        children = new int[keys.length];
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldChildren[old] != 0) {
                int slot = slot(oldKeys[old]);
                keys[slot] = oldKeys[old];
                children[slot] = oldChildren[old];
            }
        }
    }
}
