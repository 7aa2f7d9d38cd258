export const number = (value: number): string => value.toLocaleString("en");

export const count = (value: number, noun: string): string => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
