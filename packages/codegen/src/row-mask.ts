/**
 * Every row number fits in these bits, so `row & ROW_MASK` changes nothing. It tells V8 that the number is a small
 * integer that is not negative, which spares a loop its overflow checks. A template takes it as a parameter.
 */
export const ROW_MASK = 0xffffff;
