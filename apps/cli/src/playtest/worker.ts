import { checkModule, playTrial, type Trial } from '@turnsmith/search/playtest';
import { answerQuestions } from '../runner/answer-questions.js';
import { explainFault } from '../runner/explain-fault.js';

await answerQuestions<Trial>((exported) => {
  const module = checkModule(exported!);
  return (trial, onProgress) => playTrial(module, trial, { onProgress, explain: explainFault });
});
