package org.lexitally.engine.internal.match;

import java.util.Arrays;

/**
 * The edges of a trie. Nodes are numbered from the root, which is 0 and no node's child. The rest of a new word gets
 * nodes in a row, so most edges lead to the next number and take two bytes. The others are in a hash table.
 */
final class TrieEdges {
    private static final int WIDTH = 3;

    /** For each node, the label of its edge to the next number, or 0. */
    private char[] labelToNext = new char[64];

    /** An edge's child, node and label stand together, so that a look-up waits for memory only once. */
    private int[] table = new int[WIDTH * 64];

    private int mask = 63;
    private int hashed;
    private int nodes = 1;

    int nodes() {
        return nodes;
    }

    /** The child, or 0. */
    int child(int node, int label) {
        return leadsToNext(node, label) ? node + 1 : table[place(node, label)];
    }

    private boolean leadsToNext(int node, int label) {
        return labelToNext[node] == label && label != 0;
    }

    /** The child, which is made if it is new. */
    int add(int node, int label) {
        if (leadsToNext(node, label)) {
            return node + 1;
        }
        // The newest node has no children yet.
        if (node == nodes - 1 && label > 0 && label <= Character.MAX_VALUE) {
            labelToNext[node] = (char) label;
            return newNode();
        }
        int place = place(node, label);
        if (table[place] != 0) {
            return table[place];
        }
        table[place] = nodes;
        table[place + 1] = node;
        table[place + 2] = label;
        if (2 * hashed++ > mask) {
            grow();
        }
        return newNode();
    }

    private int newNode() {
        if (nodes == labelToNext.length) {
            labelToNext = Arrays.copyOf(labelToNext, 2 * nodes);
        }
        return nodes++;
    }

    /** Where the edge is in the table, or where it belongs. */
    private int place(int node, int label) {
        long hash = ((long) node << 32 | label) * 0x9e3779b97f4a7c15L;
        int slot = (int) (hash >>> Long.numberOfLeadingZeros(mask));
        while (table[WIDTH * slot] != 0 && (table[WIDTH * slot + 1] != node || table[WIDTH * slot + 2] != label)) {
            slot = (slot + 1) & mask;
        }
        return WIDTH * slot;
    }

    private void grow() {
        int[] old = table;
        table = new int[2 * old.length];
        mask = 2 * mask + 1;
        for (int edge = 0; edge < old.length; edge += WIDTH) {
            if (old[edge] != 0) {
                System.arraycopy(old, edge, table, place(old[edge + 1], old[edge + 2]), WIDTH);
            }
        }
    }
}
