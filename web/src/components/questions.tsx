import { Fold } from "./fold";

const answers = {
  k: [
    "What is K, and when does it change?",
    "K is the most that one game can move a rating. FIDE starts everybody high, so that a new rating finds its level fast, and lowers K with experience, age and strength. Answer the questions above to see yours.",
  ],
  draw: [
    "Why can a draw cost points?",
    "A rating moves by the gap between your score and the score expected of you. Against a weaker player you are expected to make more than half a point, so a draw falls short.",
  ],
  loss: [
    "Why did one loss cost so much?",
    "A loss costs K times your expected score. Against a much weaker player that is nearly all of K, while a win would have brought almost nothing. A high K, as juniors and newcomers have, makes both larger.",
  ],
  unrated: [
    "What about unrated opponents?",
    "There is no rating to compare yours with, so the game leaves yours as it is. It can still help your opponent towards a first rating. Tap “Unrated” for an opponent without a rating, or for yourself.",
  ],
  provisional: [
    "What is a provisional rating?",
    "One that rests on few games, and so is allowed to move fast. FIDE does that with a high K, US Chess with a special formula, and the online sites with a large deviation, which Lichess marks with a question mark.",
  ],
  floor: [
    "Is there a floor? Can a rating go negative?",
    "The textbook formula has no floor, so in theory it can. Rating bodies prevent it: US Chess and the sites hold a rating at a floor, and FIDE takes a player who falls too low off its list. You can set a floor under “More settings”.",
  ],
  good: [
    "What counts as a good rating?",
    "Roughly: a beginner is 800–1000, a club player 1400–1600, an expert 2000 and a grandmaster 2500. A rating only compares you with others on the same list.",
  ],
  sites: [
    "Why is my rating different on each site?",
    "Each list has its own players, starting value and formula. Lichess and Chess.com use Glicko systems, which also track how certain a rating is. The same strength can be hundreds of points apart on two lists.",
  ],
} as const;

export function Questions({ topics }: { topics: (keyof typeof answers)[] }) {
  return (
    <div class="questions">
      {topics.map((topic) => (
        <Fold key={topic} title={answers[topic][0]}>
          <p>{answers[topic][1]}</p>
        </Fold>
      ))}
    </div>
  );
}
