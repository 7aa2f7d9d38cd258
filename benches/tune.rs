//! Self-play: tunes the chain builder's weights, and measures the players and the rates of versus.

use gemfall::tuning::{self, Effort, Style, Weights};
use gemfall::versus::{Player, Seat, Versus, Winner, default_rate};
use gemfall::{Input, Rule};
use rayon::prelude::*;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Instant;

const USAGE: &str = "cargo xtask tune weights RULE STEPS | curve RULE GAMES [WIDTH,DEPTH,QUEUES…] | ladder RULE ROUNDS | rates RULE ROUNDS PLAYER [RATE…]";
/// Tuning plays only seeds from here up, and every report only seeds below.
const TUNING_SEEDS: u32 = 1 << 20;
const PAIRS: u32 = 60;
/// How far each weight is tried from its value.
const NUDGES: [f64; 12] = [70., 45., 45., 20., 25., 30., 35., 25., 30., 30., 15., 4.];

/// Stochastic approximation: each step plays the same seeds with every weight nudged one way and then the other.
fn weights(rule: Rule, steps: u32) {
    let effort = Effort { width: 14, depth: 9, queues: 3 };
    let mut weights = tuning::weights(rule).map(f64::from);
    let mut mean = 0.0;
    for step in 0..steps {
        let signs = BuildHasherDefault::<DefaultHasher>::default().hash_one(step);
        let nudge = |at: usize| if signs >> at & 1 == 1 { NUDGES[at] } else { -NUDGES[at] };
        let play = |way: f64| {
            let tried: Weights = std::array::from_fn(|at| (weights[at] + way * nudge(at)) as i32);
            tuning::practise(rule, tried, effort, TUNING_SEEDS + step, PAIRS).0 as f64
        };
        let (more, less) = rayon::join(|| play(1.0), || play(-1.0));
        let gain = 0.05 * (1.0 - 0.8 * f64::from(step) / f64::from(steps));
        (0..weights.len())
            .for_each(|at| weights[at] += gain * nudge(at) * (more - less) / 30_000.0);
        mean += (more + less) / 400.0;
        if step % 200 == 199 {
            println!("{:6.0} {:?}", std::mem::take(&mut mean), weights.map(|weight| weight as i32));
        }
    }
}

fn curve(rule: Rule, games: u32, efforts: &[String]) {
    for effort in efforts {
        let numbers: Vec<usize> =
            effort.split(',').map(|part| part.parse().expect(USAGE)).collect();
        let effort = Effort { width: numbers[0], depth: numbers[1], queues: numbers[2] };
        let play = |seed| {
            let start = Instant::now();
            (tuning::practise(rule, tuning::weights(rule), effort, seed, PAIRS), start.elapsed())
        };
        let games: Vec<_> = (1..=games).into_par_iter().map(play).collect();
        let points = games.iter().map(|game| game.0.0).sum::<u64>() / games.len() as u64;
        let moves: u32 = games.iter().map(|game| game.0.1).sum();
        let time = games.iter().map(|game| game.1).sum::<std::time::Duration>() / moves;
        println!("{effort:?}: best chain {points}, {time:.1?} a move");
    }
}

/// The share of rounds that the first side wins, with half for a draw.
fn share(rules: [Rule; 2], rates: [u32; 2], styles: [Style; 2], rounds: u32) -> f64 {
    let play = |seed| match tuning::duel(Versus::with_rates(seed, rules, rates).unwrap(), styles) {
        Winner::Side(seat) => f64::from(seat == Seat::First),
        Winner::Draw => 0.5,
    };
    100.0 * (1..=rounds).into_par_iter().map(play).sum::<f64>() / f64::from(rounds)
}

fn ladder(rule: Rule, rounds: u32) {
    let [easy, normal, strong] = [Player::Easy, Player::Normal, Player::Strong].map(tuning::style);
    // Stand-ins for people who fire any chain of two links, or of five, at about two seconds a pair.
    let person =
        |aim| Style { reaction: 30, every: 8, finish: Input::Down, aim: Some(aim), ..normal };
    for (name, styles) in [
        ("normal against easy", [normal, easy]),
        ("strong against normal", [strong, normal]),
        ("2-chains against easy", [person(2), easy]),
        ("5-chains against normal", [person(5), normal]),
    ] {
        println!("{name}: {:.0}%", share([rule; 2], [default_rate(rule); 2], styles, rounds));
    }
}

fn rates(rule: Rule, rounds: u32, player: &str, rates: &[String]) {
    let at = ["easy", "normal", "strong"].iter().position(|name| *name == player).expect(USAGE);
    let style = tuning::style([Player::Easy, Player::Normal, Player::Strong][at]);
    for rate in rates.iter().map(|rate| rate.parse().expect(USAGE)) {
        let share =
            share([rule, Rule::CROSS], [rate, default_rate(Rule::CROSS)], [style; 2], rounds);
        println!("{player} under {rule} at {rate} wins {share:.1}% against itself under cross");
    }
}

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [task, rule, count, rest @ ..] = &words[..] else { return eprintln!("{USAGE}") };
    let (rule, count) = (rule.parse().expect(USAGE), count.parse().expect(USAGE));
    match task.as_str() {
        "weights" => weights(rule, count),
        "curve" => curve(rule, count, rest),
        "ladder" => ladder(rule, count),
        "rates" => rates(rule, count, rest.first().expect(USAGE), &rest[1..]),
        _ => eprintln!("{USAGE}"),
    }
}
