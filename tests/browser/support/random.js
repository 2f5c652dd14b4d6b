/** Park and Miller's generator. The function that it returns gives a whole number below its argument. */
export const seeded = (state) => (count) => (state = (state * 48_271) % 2_147_483_647) % count;
