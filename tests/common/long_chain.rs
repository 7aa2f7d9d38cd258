/// Board text whose chain under star goes up one shaft after another, a link for every nine cells.
pub fn long_chain(side: usize) -> String {
    let pairs = 3 * ((side - 2) / 9);
    let cell = |level: usize, col: usize| {
        let [own, next] = [0, 1].map(|more| ['B', 'Y', 'P'][(col / 2 + more) % 3]);
        let turn = |count: usize| ['G', 'R'][count % 2];
        match level {
            _ if col % 2 == 1 => {
                if level == pairs {
                    next
                } else {
                    '#'
                }
            }
            _ if level < pairs => turn(pairs - 1 - level),
            _ if level == pairs => {
                if col > 0 {
                    own
                } else {
                    '.'
                }
            }
            _ if level <= 3 * pairs => turn((level - pairs - 1) / 2),
            _ => {
                if level == 3 * pairs + 1 {
                    next
                } else {
                    '.'
                }
            }
        }
    };
    let row = |level| (0..side).map(|col| cell(level, col)).collect::<String>() + "\n";
    (0..side).rev().map(row).collect()
}
