// Each input row, read from the right without its gaps, is a column of the fallen board.
use std::io::Read;

fn wins(columns: &[Vec<u8>], k: isize, colour: u8) -> bool {
    let holds = |x: isize, y: isize| {
        y >= 0 && columns.get(x as usize).and_then(|column| column.get(y as usize)) == Some(&colour)
    };
    let n = columns.len() as isize;
    (0..n * n).any(|cell| {
        [(0, 1), (1, 0), (1, 1), (1, -1)]
            .iter()
            .any(|(dx, dy)| (0..k).all(|i| holds(cell / n + i * dx, cell % n + i * dy)))
    })
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap();
    let cases: usize = next().parse().unwrap();
    for case in 1..=cases {
        let n: usize = next().parse().unwrap();
        let k: isize = next().parse().unwrap();
        let columns: Vec<Vec<u8>> =
            (0..n).map(|_| next().bytes().rev().filter(|&cell| cell != b'.').collect()).collect();
        let answer = match (wins(&columns, k, b'R'), wins(&columns, k, b'B')) {
            (true, true) => "Both",
            (true, false) => "Red",
            (false, true) => "Blue",
            (false, false) => "Neither",
        };
        println!("Case #{}: {}", case, answer);
    }
}
