/** How many of a handle's bits may hold the slot. The pool and the bytes of a save both keep to it. */
export const MIN_SLOT_BITS = 16;
export const MAX_SLOT_BITS = 22;
