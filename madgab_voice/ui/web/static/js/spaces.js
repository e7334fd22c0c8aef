// What the special spaces of the board do.

export const SPACES = {
  double_time: { name: "Double time", icon: "clock", does: "The timer is twice as long." },
  two_turns: { name: "Two turns", icon: "again", does: "Play two turns, then move." },
  double_score: { name: "Double score", icon: "star", does: "Move two spaces for each card." },
  to_everyone: {
    name: "To Everyone",
    icon: "people",
    does: "Both teams guess. The first to say it gets the card.",
  },
  four_cards: { name: "Four cards", icon: "cards", does: "Play four cards instead of three." },
  two_cards: { name: "Two cards", icon: "card", does: "Play two cards instead of three." },
  miss_a_turn: { name: "Miss a Turn", icon: "stop", does: "The other team plays twice." },
};
