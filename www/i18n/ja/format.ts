export const number = (value: number): string => value.toLocaleString("ja");
