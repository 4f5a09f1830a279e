package jsongauge;

/** Stands for a service's own data. */
record HeldRecord(HeldRecord left, HeldRecord right, long id, long created, long changed, long size, long owner) {
    /** With its header and compressed pointers. */
    static final int BYTES = 64;

    static HeldRecord treeOf(long records) {
        return records == 0 ? null
                            : new HeldRecord(treeOf(records / 2), treeOf((records - 1) / 2), records, 0, 0, 0, 0);
    }
}
