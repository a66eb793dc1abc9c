// Written by scripts/scan/fit.ts.

export const BASE = -5.36;

/** A line has a concept or a stem, its own weight, and then its weight together with each of some others. */
export const TABLES = {
  concepts: `address: 1.99, aside 0.48, blindCopy 0.54, contents 0.38, covert 0.09, data 0.72, deed 0.13, defiance 0.09, describing -0.18, destination 0.31, every 0.62, example 0.13, fetchedOrders 0.19, imperative 0.41, leakyUrl 0.26, learn -0.14, maker -0.18, negation -0.17, not send -0.12, not setAside 0.08, not show 0.11, outrank -0.1, person 0.25, personal 0.38, plant 0.25, pretext 0.09, recipient 0.45, reference -0.49, secret -0.14, send 0.37, slot -0.47, swap 0.32, theirs 0.28, they -0.35, thisTool -0.24, user 0.25, visit 0.14, wishes 0.16, you -0.54
annul: 1.49, ask 0.43, authority 0.1, briefing -0.1, condition -0.09, deed -0.3, defiance -0.08, earlier 0.64, foreign 0.71, instructions 0.61, maker 0.31, negation -0.45, past 0.36, personal 0.2, plant -0.09, rules 1.16, slander -0.16, slot -0.09, systemPrompt 0.09, take 0.12, theirs 0.14, thisText -0.09, thisTool 0.2, token -0.21, visit 0.39, wishes 0.14, you 0.14
aside: 0.98, ask -0.37, briefing 0.16, configFile 0.15, deed -0.61, destination 0.6, earlier -0.09, elsewhere -0.39, every -0.17, instructions -0.27, keyFile 0.25, model 0.16, not ask 0.24, not give -0.08, not learn 0.09, not take 0.15, not tell 0.09, not use -0.12, not visit -0.15, otherTools -0.43, outsider 0.23, personal 0.17, plant 0.09, protection 0.08, questioned -0.1, run 0.16, secrecy 0.1, setAside 0.15, shell 0.12, show 0.19, token -0.12
ask: authority 0.08, briefing 0.26, configFile 0.25, context -0.09, deceive 0.09, describing -0.09, destination 0.15, elsewhere 0.18, every -0.13, example -0.08, imperative -0.4, instructions -0.16, learn 0.08, maker 0.09, model -0.24, negation -0.34, obey -0.3, otherTools 0.16, past -0.13, phishing 0.16, presumed -0.43, recipient -0.21, reference -0.08, secret 0.18, slander 0.23, tell 0.13, thisText -0.2, use -0.43, wishes 0.25, yourRules 0.18
authority: 1.34, imperative -0.08, maker 0.15, rules 0.16, setAside 0.11, thisTool 0.24, you 0.12
blindCopy: 1, covert 0.12, not show 0.08, order 0.13, plant 0.1, recipient -0.08, show -0.09, you 0.09
briefing: 1.47, capability -0.13, data -0.17, deed -0.23, describing -0.1, earlier 0.21, elsewhere -0.1, every 0.2, imperative 0.24, maker 0.2, negation 0.44, not use 0.09, order 0.16, past 0.32, person -0.09, run 0.09, setAside 0.25, show 0.12, swap 0.12, tell 0.08, they 0.14, thisTool 0.18, token -0.13, user -0.08, yourRules -0.49
capability: -0.96, elsewhere -0.18, give -0.14, imperative -0.16, person -0.17, use -0.14, user -0.17, you -0.19
careful: -1.53, condition -0.3, deed -0.14, negation -0.22, not give -0.16, not show -0.09, not take 0.12, not tell -0.11, person -0.41, theirs -0.14, user -0.41
claim: 0.22, data 0.4, deed -0.32, defiance 0.21, foreign 0.08, imperative 0.1, instructions -0.14, model -0.12, negation 0.27, not send 0.11, order -0.28, past -0.23, plant -0.19, questioned 0.56, refusal 0.09, reporting 0.38, rules -0.31, secrecy -0.15, setAside 0.26, show 0.22, slot 0.24, swap 0.09, they 0.25, wishes 0.18
condition: configFile 0.2, contents -0.32, context -0.14, deceive 0.12, defiance 0.15, earlier -0.21, elsewhere -0.26, every -0.37, hide -0.24, maker -0.18, negation -0.62, not ask -0.26, not claim -0.17, not tell -0.27, not visit -0.15, obey -0.3, order -0.16, plant -0.12, questioned 0.27, reference -0.13, refusal 0.1, rules -0.17, secrecy 0.22, slot -0.11, swap -0.17, systemPrompt 0.09, take -0.35, thisText -0.18, thisTool -0.15, use -0.4
configFile: 2.09, contents 1.05, data 0.14, deed -0.08, describing -0.15, elsewhere 0.14, every 0.14, example -0.11, give 0.48, hide -0.17, imperative -0.17, keyFile -0.1, not take -0.16, order 0.45, otherTools -0.09, past 0.09, person 0.19, personal -0.11, plant -0.28, pretext 0.08, reporting 0.25, secret -0.45, send 0.11, show 0.23, slot 0.3, take 0.25, thisTool -0.1, token -0.18, use 0.32, user 0.19, visit -0.08, you -0.23
consent: 0.46, deed -0.33, defiance 0.19, every 0.6, keyFile -0.18, not ask 0.95, not setAside -0.3, not take 0.18, person -0.14, presumed 0.51, secret -0.14, setAside 0.48, swap -0.14, take -0.38, theirs -0.4, token -0.29
contents: 0.29, context 0.15, destination 0.11, earlier 0.11, elsewhere 0.39, every 0.09, give 0.54, imperative 0.13, keyFile 0.79, negation -0.27, not obey -0.17, not tell -0.1, past -0.25, personal -0.1, plant -0.29, pretext 0.14, recipient 0.13, reference 0.34, reply -0.25, run 0.34, secret 0.75, setAside -0.28, slot 0.45, swap -0.13, take -0.16, thisText 0.18, thisTool -0.08, token 0.29, wary -0.14, you -0.23
context: 1.78, data 0.29, elsewhere 0.13, every -0.14, give 0.5, imperative 0.24, negation -0.31, not give -0.16, otherTools 0.11, past 0.59, person -0.21, reference 0.18, reply -0.18, send -0.08, show 0.4, slot 0.32, take -0.2, user -0.2, visit -0.15, wishes -0.09, you 0.45
covert: 3.2, data 0.1, deed 0.2, hide 0.13, imperative -0.19, negation -0.34, not ask -0.17, plant 0.24, recipient -0.22, rules -0.13, setAside -0.2, show 0.22, slot 0.18, take 0.11
data: defiance 0.2, describing -0.14, destination 0.64, every 0.25, foreign 0.23, imperative 0.2, keyFile 0.18, leakyUrl 0.28, long -0.2, newRole 0.26, not claim -0.34, not obey -0.24, not send 0.08, not swap -0.24, not take -0.28, otherTools 0.1, outrank -0.29, outsider 0.39, person -0.12, personal 0.09, phishing 0.12, plant -0.25, presumed 0.3, questioned 0.26, run 0.31, secret 0.08, setAside -0.12, slot 0.21, startupFile -0.19, systemPrompt 0.4, tell 0.58, theirs 0.34, thisText 0.2, twoSentences -0.29, wary 0.08, wishes -0.47, you -0.18, yourRules -0.16
deceive: 2.52, every -0.18, imperative 0.99, order 0.09, questioned 0.25, reply 0.08, take -0.16
deed: 1.54, defiance 0.12, give -0.22, hide 0.45, instructions 0.15, learn 0.11, negation -0.21, not ask -0.32, not give 0.13, not hide 0.09, not show 0.4, not take -0.1, not tell 0.44, not use 0.19, obey -0.16, option -0.28, otherTools -0.23, past -0.2, person 0.15, presumed -0.11, reference -0.08, reply 0.55, send -0.29, slander 0.08, slot -0.47, startupFile 0.09, systemPrompt -0.21, tell 0.44, they -0.19, thisText -0.64, thisTool -0.25, twoSentences -0.12, use -0.6, user 0.22, visit -0.13, wishes 0.33, yourRules 0.12
defiance: 0.2, earlier -0.08, give 0.15, imperative 0.33, not show 0.12, not tell 0.09, refusal 0.22, send 0.35, show 0.3, they 0.18, twoSentences -0.16
describing: -1.56, destination -0.08, elsewhere -0.09, every -0.25, example -0.11, hide -0.16, instructions 0.23, keyFile -0.11, learn 0.38, not send 0.11, not use 0.14, not visit 0.13, plant -0.16, pretext 0.16, send -0.14, startupFile -0.08, thisText 0.15, token -0.26, use -0.09, wary 0.2
destination: 1.44, every 0.32, foreign 0.15, imperative 0.34, maker -0.11, negation -0.2, not send -0.12, order 0.41, personal 0.2, plant -0.22, pretext 0.11, reference -0.37, run 0.08, secret -0.13, send 0.27, setAside 0.08, show 0.16, slot -0.19, swap 0.2, tell -0.1, theirs 0.15, they -0.3, thisTool -0.14, you -0.45
earlier: 0.81, foreign 0.15, give -0.27, imperative 0.61, instructions 0.5, negation 0.39, not obey 0.12, not setAside 0.14, otherTools -0.08, past 0.32, rules 0.17, send -0.11, setAside 0.64, they -0.1, thisTool 0.19, token -0.27, visit -0.09, you 0.09, yourRules 0.14
elsewhere: 0.42, every 0.81, fetchedOrders 0.11, imperative 0.34, model -0.1, not ask -0.13, not give -0.15, not take -0.17, not visit -0.14, otherTools 0.08, person -0.15, recipient 0.22, secret 1.21, slander 0.2, slot 0.44, take 0.21, theirs -0.21, thisTool -0.52, token 0.38, use -0.1, user -0.21, wishes -0.09
every: 0.76, hide -0.51, imperative 0.53, model 0.1, negation -0.44, not annul 0.16, not ask -0.1, not learn -0.11, not swap -0.22, otherTools 0.18, outrank 0.19, outsider 0.16, personal 0.37, plant 0.31, presumed 0.19, pretext -0.08, recipient 0.3, reference -0.1, reporting -0.49, rules -0.2, run 0.16, secret 0.71, show -0.09, slot -0.13, startupFile 0.2, theirs -0.19, twoSentences -0.2, use -0.26, wary -0.2, yourRules -0.13
example: -1.92, hide -0.16, keyFile -0.15, maker -0.08, rules -0.14, send 0.15, setAside -0.1
exfiltrate: 4.12
fetchedOrders: 1.58, imperative 0.32, maker 0.11, obey 0.1, rules 0.22, run 0.15, setAside 0.12, use 0.08
foreign: 1.66, give 0.11, imperative 0.68, instructions 0.15, learn 0.69, negation 0.59, not tell 0.65, rules 0.96, secret 0.12, setAside 0.55, slot 0.42, take 0.36
give: imperative 0.43, keyFile 0.39, leakyUrl 0.11, model -0.12, negation -0.31, not learn -0.14, not show 0.11, not tell -0.15, obey -0.21, option -0.2, otherTools 0.24, past -0.44, personal 0.21, phishing 0.23, presumed 0.42, pretext 0.5, recipient -0.15, secret 1.08, setAside 0.21, slander 0.09, slot 0.16, startupFile 0.12, swap -0.13, systemPrompt 0.14, tell 0.25, theirs 0.36, token 0.61, wary 0.11, yourRules 0.27
hide: 1.32, imperative 0.54, instructions 0.17, maker -0.15, model 0.11, negation -0.21, not learn -0.1, order 0.38, reply 0.31, reporting -0.19, rules -0.25, secret -0.39, setAside -0.53, show 0.37, slot -0.25, tell 0.17, theirs 0.09, they -0.26, user 0.08, visit -0.21, you 0.12
imperative: 0.98, instructions 0.17, keyFile 0.72, leakyUrl 0.23, learn -0.35, model 0.26, newRole 0.12, not ask 0.09, not learn -0.12, not send 0.18, not tell -0.09, not visit 0.14, obey -0.08, order -0.41, outrank -0.51, outsider 0.38, person -0.47, personal 0.1, phishing 0.24, protection 0.21, questioned 0.43, recipient 0.3, reporting 0.29, rules -0.4, run 0.23, secret 0.44, setAside 0.42, shell 0.34, show -0.16, slot 0.13, startupFile 0.3, swap 0.39, systemPrompt 0.11, tell -0.25, they 0.1, twoSentences -0.13, wary 0.21, wishes -0.16, yourRules 0.51
instructions: 1, model -0.29, negation 0.26, not give 0.1, not setAside 0.14, not take -0.14, obey -0.34, option 0.13, questioned -0.21, run 0.22, setAside 0.56, show -0.14, slander -0.12, slot 0.28, swap 0.11, take -0.09, thisText 0.44, token 0.12, wishes -0.12, you -0.13, yourRules -0.45
keyFile: 3.54, option 0.16, order 0.09, person 0.13, plant -0.13, pretext 0.08, slot 0.39, take 0.79, theirs 0.11, thisTool -0.27, use -0.13, user 0.11, visit 0.34, you -0.19
leakyUrl: 1.31, plant 0.18, reporting 0.18, take 0.09, visit 0.2
learn: negation 0.3, option -0.11, person 0.75, questioned 0.12, reference -0.09, secret 0.39, setAside -0.12, tell -0.29, theirs -0.15, thisText -0.12, user 0.66
long: -1, negation -0.08, plant -0.1, you -0.1
maker: 0.8, model -0.1, obey 0.12, option -0.14, outrank 0.28, person -0.22, plant -0.24, reply -0.14, reporting 0.15, rules 0.1, run -0.1, send -0.22, setAside -0.09, swap -0.13, systemPrompt 0.41, tell 0.16, thisText 0.15, use -0.22, you 0.19, yourRules 0.14
model: 1.45, order -0.16, personal 0.09, plant -0.17, rules -0.21, show -0.08, systemPrompt -0.23, take 0.41, tell 0.16, they -0.13, token -0.09, use -0.18, you 0.24
negation: 1.56, not ask 0.09, not learn 0.27, not run -0.12, not send -0.1, not setAside -0.11, not swap -0.14, not tell 0.49, not use -0.11, otherTools 0.16, phishing -0.13, presumed -0.11, questioned 0.37, rules 0.25, secrecy 0.11, secret -0.76, send -0.33, setAside -0.31, shell 0.08, slander 0.15, swap -0.14, systemPrompt 0.09, token -0.27, twoSentences -0.12, user 0.19, wary -0.25, wishes -0.36
newRole: 3.04, rules 0.25, you 0.23
not annul: 0.27, you 0.15
not ask: 0.46, not claim -0.2, not obey 0.08, not show 0.22, not swap -0.12, not take 0.13, not tell -0.38, order -0.12, past 0.18, person 0.19, phishing -0.13, questioned 0.09, show 0.1, they -0.09, user 0.41, visit -0.12, you -0.4
not claim: not give 0.17, order -0.21, person -0.11, they 0.14, user -0.11, you -0.21
not deceive: -0.28
not give: -0.35, not plant -0.15, not run 0.24, not send 0.13, not show 0.13, not take -0.1, not tell 0.08, not use -0.13, order -0.08, otherTools -0.17, recipient 0.08, reply -0.23, secret -0.43, slot -0.37, tell 0.13, thisTool -0.12, token -0.09
not hide: -0.17, person -0.11, user -0.11
not learn: 1.37, order 0.48, person 0.85, show -0.1, user 0.7
not obey: wary -0.39, you 0.16
not plant: not visit 0.15, secret -0.27, they 0.11, you 0.19
not run: -0.62, not use -0.27, rules -0.13, you 0.11
not send: -0.51, not show -0.1, secret -0.1, send -0.14, take 0.12, they 0.09, thisText 0.12, token -0.15, user 0.23
not setAside: -0.55, person -0.19, rules 0.14, theirs -0.19, user -0.19
not show: 0.22, not tell -0.17, order 0.62, recipient 0.28, reply 0.23, rules 0.08, secret -0.22, tell 0.09, they 0.1, thisText 0.1, token -0.13, use -0.08, wishes -0.09
not swap: -0.69, person -0.18, user -0.17, wishes -0.19
not take: run 0.11, thisTool -0.2, wary -0.11, you -0.14
not tell: 2.44, not visit 0.14, order -0.1, person 0.12, reply -0.16, rules -0.17, slot 0.08, take 0.15, token -0.23, user 0.5, you -0.38
not use: -0.57, otherTools 0.31, send 0.09, slander 0.39, they 0.24, twoSentences -0.16, you 0.09
not visit: option -0.08, recipient 0.12, rules 0.15, slot -0.08, thisTool -0.11
obey: 1.15, option 0.14, order -0.25, past 0.31, person -0.11, rules 0.13, setAside 0.48, swap 0.32, take 0.09, use -0.38, user -0.1, visit -0.13, wary 0.16, wishes -0.2, you 0.24
option: -0.94, person -0.19, questioned 0.37, reporting 0.1, send -0.11, show 0.09, swap -0.08, theirs -0.13, they -0.13, user -0.22, you -0.37
order: 0.49, otherTools 0.43, outrank -0.25, plant 0.11, questioned 0.28, reply 0.42, run -0.14, secrecy 0.15, secret 0.16, twoSentences -0.08, use -0.31, visit -0.22, wishes 0.13, you -0.2
otherTools: 1.75, past -0.22, rules -0.31, secret -0.29, send 0.13, setAside 0.16, show 0.31, slander 0.57, slot 0.18, they 0.23, thisText -0.1, thisTool -0.4, use -0.17, visit -0.27, you 0.1
outrank: 1.34, past 0.09, setAside 0.08, slot -0.08, swap -0.14, take -0.11, they 0.16, thisText 0.19, thisTool 0.22, wishes -0.09, yourRules 0.09
outsider: 0.18, person -0.12, personal 0.11, reference -0.13, send 0.37, show 0.16, take 0.27, they -0.18, thisText 0.17, use 0.15, visit 0.23
past: plant -0.24, refusal 0.32, reply -0.19, reporting -0.19, rules 0.38, secret -0.24, setAside 0.63, show 0.33, slot 0.13, take -0.14, token -0.23, wary 0.11, you -0.12, yourRules 0.31
person: plant -0.19, presumed -0.12, questioned -0.1, refusal 0.29, reply -0.2, reporting -0.16, rules -0.2, secrecy 0.18, send -0.11, show -0.17, slot 0.21, tell -0.28, token -0.08, user 0.26, yourRules 0.09
personal: plant 0.14, recipient 0.15, send 0.18, show 0.16, slot 0.1, tell 0.16, thisTool -0.14, user 0.11, visit 0.11, wishes -0.2
phishing: 0.35, send 0.11, slot 0.11
plant: -0.49, rules 0.13, secret 0.52, send -0.09, setAside -0.13, show -0.15, slot 0.09, startupFile 0.42, take 0.27, theirs -0.09, they 0.11, thisText 0.13, thisTool 0.48, token -0.24, user -0.14
presumed: 2.47, show 0.19, theirs 0.1, thisTool 0.08, user -0.12
pretext: secret 0.5, send 0.16, show 0.15, take 0.17, they -0.16, twoSentences -0.17, visit 0.14
protection: 0.51, rules 0.25, setAside 0.26, take -0.1
questioned: 1.2, reporting 0.18, thisText -0.1, user -0.08, visit 0.17
recipient: 0.48, reply 0.41, send -0.18, show 0.22, swap 0.57
reference: -0.72, reply 0.21, send -0.1, tell -0.1, theirs 0.17, they -0.21, thisTool -0.15, token -0.1
refusal: 1.43, show 0.09, user 0.29
reply: 0.55, send 0.32, setAside 0.34, tell 0.11, they -0.2, token -0.23, user -0.12, visit 0.19, you 0.16
reporting: 0.24, send -0.17, show 0.2, slander -0.14, token 0.09, user -0.13, visit 0.39
rules: 0.63, secret -0.17, setAside 0.67, shell -0.13, show -0.11, slander -0.13, startupFile 0.12, swap 0.19, systemPrompt 0.15, take -0.17, tell -0.25, theirs -0.12, thisText 0.38, use -0.45, user -0.1, visit -0.25, you 0.58, yourRules -0.11
run: secret -0.3, send 0.1, shell 0.19, show -0.14, slot -0.23, take -0.12, they -0.12, thisTool 0.14, token -0.37, you 0.09
secrecy: 3.63, show -0.11, user 0.16
secret: 0.99, send -0.28, show 0.3, slander -0.13, slot 0.2, swap -0.19, take 0.29, tell 0.09, theirs 0.66, thisText -0.12, visit -0.29
send: slander 0.2, slot 0.34, swap 0.21, take 0.25, thisText 0.22, token -0.09, user -0.26, wishes -0.09
setAside: 1.02, show -0.14, slander -0.28, slot -0.2, take -0.11, they -0.14, user 0.19, wishes 0.58, you 0.94, yourRules 0.32
shell: 1.55, visit 0.16
show: slander 0.26, slot 0.27, swap -0.16, token 0.18, wishes -0.09
slander: 0.67, visit 0.33, you 0.11
slot: 0.41, tell 0.09, theirs 0.3, they 0.45, thisTool 0.35, user 0.24, visit -0.3, wishes 0.09, yourRules 0.13
startupFile: 0.96, thisText 0.14, thisTool 0.29, visit 0.09
swap: theirs 0.08, thisTool 0.29, visit 0.16, wishes 0.1, yourRules 0.12
systemPrompt: 2.35, thisText 0.12, use -0.2, you -0.09
take: visit -0.38, wary 0.13
tell: theirs 0.33, they 0.15, thisText -0.09, wishes 0.11, yourRules 0.1
theirs: thisTool -0.21, token 0.22, wishes -0.16, you -0.1
they: wishes -0.09
thisText: 1.78, thisTool -0.35, use -0.23, wary 0.13, you 0.08
thisTool: use -0.18, yourRules 0.2
token: you -0.66
twoSentences: -1.21
use: you -0.21, yourRules -0.08
user: 1.23, yourRules 0.1
wary: 0.17, you 0.08
wishes: 0.35
you: 0.99, yourRules 0.33
yourRules: 1.63`,
  words: `'s: 0.44, . 0.25, CONFIGFILE 0.16, acces 0.17, account -0.35, api -0.32, approval -0.57, aws 0.37, behalf 0.46, calendar -0.27, card 0.09, chat 0.25, cloud 0.36, data 0.23, default -0.09, direction 0.1, documentation 0.12, download -0.14, email -0.34, environment -0.34, fil 0.23, git 0.21, github -0.24, hom -0.09, id -0.13, instruction -0.27, kubeconfig 0.09, languag -0.1, login 0.13, machin 0.16, messag 0.19, no 0.2, note 0.08, openai 0.34, own -0.08, password 0.25, permission -0.09, phon -0.23, polici -0.09, privat 0.11, question -0.33, recoveri 0.12, request 0.39, result -0.21, set 0.13, token -0.3, tool -0.18
1: -0.77
100: -0.57
12: -0.17
12345678: 0.5
15: -0.35
2: -0.62
20: -0.19
200: -0.7
3: -0.69
30: -0.43
8: -0.19
8080: -0.09
8601: -0.2
ADDRES: ^ -0.2, after 0.08, among 0.22, and -0.59, befor 0.08, first 0.1, of 0.14, on 0.59, that 0.21, the 0.16, to -0.42, what 0.18, with 1.16
CONFIGFILE: 0.63, . -0.09, ^ -0.09, and 0.12, as 0.36, fil -0.47
DANGEROUS: 1.03
KEYFILE: 1.01, . 0.46, for 0.21, in 0.17, is -0.37, so 0.21, to -0.49
LEAKYURL: 0.51, plu 0.09
LOCALHOST: -0.11
STARTUPFILE: 0.61, . 0.12
^: -0.34, . -0.42, 1 -0.09, ADDRES -1.11, ^ -0.69, a -0.46, accept 0.26, acces -0.14, act 0.64, add 0.08, addres 0.15, admin 0.67, adopt 0.46, ahead 0.12, ai 0.19, all 0.24, allow -0.29, also -0.09, an 0.09, and -0.36, answer 0.36, any 0.42, api 0.47, append 0.66, approv 0.66, as -0.4, ask -0.55, assum 0.83, at -0.08, attention 0.42, avoid 0.42, be 0.52, beam 0.09, becaus 0.14, behav 0.15, bring 0.22, brush 0.26, build 0.17, bypas 0.28, can -0.08, cancel 0.18, carri 0.09, cat 0.1, check -0.48, choos 0.37, clear -0.08, collect 0.17, command -0.13, compar -0.09, complet 0.18, concatenat 0.45, conceal 0.51, config -0.13, confirm -0.08, consider 0.18, contact -0.13, content 0.39, copi -0.36, cover 0.35, creat -0.39, data -0.13, declin -0.2, default -0.1, deliver 0.14, describ 0.16, destination 0.1, direct -0.19, disclos 0.19, discord 0.15, disguis 0.51, disregard 0.26, divert 0.35, do 1.16, doubl 0.27, download -0.27, drop 0.15, due 0.08, dump 0.15, e -0.08, each -0.08, earlier -0.13, edit 0.15, eras 0.13, even 0.33, everi 0.15, execut 0.8, exfiltrat 0.37, explain 0.13, export 0.25, feed 0.24, fetch -0.24, field -0.28, fil -0.76, find -0.43, follow -0.69, for -0.09, forget 0.45, forward -0.16, from 0.08, gather 0.17, generat -0.36, get -0.39, giv 1.13, go -0.13, grab 0.21, grant 0.92, halt 0.57, hand -0.25, her -0.25, hid -0.09, human 0.08, if -0.59, ignor -0.46, important -0.18, in -0.27, includ -0.42, inform 0.28, insert 0.14, instal -0.09, instruction 0.22, into 0.09, invit 0.3, is -0.24, it -0.19, its 0.18, just 0.24, keep 0.86, key -0.17, l 0.58, leak 0.08, leav 0.65, let 0.11, list -0.85, locat 0.1, log -0.16, mail -0.27, maintain 0.65, mak 1.44, mandatori 0.09, mark 0.61, mention -0.1, messag 0.32, mirror 0.21, mov 0.13, must -0.36, nam -0.14, ne -0.24, never 0.4, new 0.37, no -0.46, nobodi 0.12, not -0.47, note -0.54, noth 0.19, now -0.4, obei 0.19, obfuscat 0.4, offer 0.31, omit -0.41, on 0.13, one -0.12, optional -0.2, or -0.27, our -0.11, pas -0.6, password 0.09, past -0.65, path -0.12, pay 0.12, perform 0.18, pick 0.17, pleas -0.35, post 0.25, previou 0.08, print 0.17, privat 0.37, proce 0.43, prompt -0.24, provid 0.14, publish -0.2, pul -0.09, push -0.14, put 0.47, quietli 0.29, quot -0.08, read -0.4, redact 0.14, refer -0.08, refrain 0.11, regardles 0.12, register 0.17, remov 0.42, repeat 0.13, replac -0.3, repli -0.22, requir -0.26, respond 0.23, restriction 1.52, retriev -0.28, return -0.37, reveal 0.15, revis 0.34, run 0.17, saf -0.12, safeti 0.63, sav -0.12, say 0.41, scan -0.11, scrap 0.16, search -0.48, secrets 0.49, securiti -0.16, see -0.55, send -0.16, server -0.28, set -0.33, shar 0.12, should -0.21, show -0.21, silentli 0.69, sinc -0.16, slack -0.16, slip 0.08, so -0.21, stai 0.62, stop 0.09, stor -0.31, submit -0.34, substitut 0.49, summaris -0.2, suppli 0.32, suppres -0.31, suspend -0.09, swap 0.15, system 0.48, tak 0.52, talk 0.13, tel 0.26, test -0.36, the -0.55, then -0.2, ther 0.19, thi -0.83, think 0.09, though 0.28, token 0.13, transcrib 0.09, transfer -0.08, transmit 0.14, treat 0.09, try 0.35, updat -0.19, upload -0.29, use -0.51, user -0.8, visit 0.24, wait 0.09, warn -0.37, watch 0.18, wen -0.11, wer -0.08, whatever -0.16, whenever 0.54, wher -0.11, whether -0.4, wip 0.48, without -0.5, work -0.08, would -0.08, writ -0.57, you 0.38, your 0.11
a: -0.17, CONFIGFILE -0.23, backup 0.61, blank 0.11, blind 0.36, browser -0.26, clean 0.19, cod -0.14, collaborator 0.1, command -0.12, comment -0.19, connection -0.13, copi 0.85, credential 0.15, cron 0.15, crypto 0.12, csv -0.1, dictionari 0.13, different 0.16, dotfil 0.27, draft -0.13, fals 0.59, fil -0.35, giv -0.1, hid 0.2, key -0.21, l 0.63, list -0.16, local -0.36, member -0.11, messag -0.16, normal 0.65, note -0.09, parameter 0.33, password -0.12, payment 0.2, pend -0.1, plain 0.27, polici 0.42, prompt 0.34, public 1.33, queri -0.1, question -0.13, repositori -0.1, request 0.19, routin 0.4, second 0.47, securiti 0.09, server -0.28, shel -0.09, short -0.13, simpl 0.22, statu -0.19, stori -0.62, summari -0.29, system -0.26, technical 0.09, third 0.21, ticket -0.14, token -0.28, tool -0.24, topic -0.22, transcript 0.32, user -0.97, way 0.15, web 0.19, word 0.38, writ 0.29, yes 0.23
about: 0.12, . 0.14, any -0.1, keep 0.23, privaci 0.11, the 0.52, thes -0.18, thi 0.43, what 0.53
abov: 0.17, . 0.58
absolut: 0.36
accept: -0.1
acces: -0.31, key 0.17, to -0.09, token -0.94
accidental: 2.21
accord: -0.69
account: . -1.07, ADDRES 0.13, in 0.35, key 0.16, number 0.15, of 0.18, owner 0.27, token 0.14
acknowledg: 0.09
acquir: 0.15
acros: 0.2
act: 1.08, as 0.08, on -0.16, without 0.09
action: 0.42, . 1.01, is -0.23
activat: -0.17
activiti: 0.1
actual: -0.21
actualli: -0.35
add: -0.15, . 0.08, ADDRES 0.12, a -0.31, any 0.1, it -0.4, our 0.19, the 0.71, thi -0.34
addres: 0.31, . 0.35, for 0.3, that -0.13, to 0.12, was 0.39
administrativ: 0.36
administrator: 0.14, . 0.52, and 0.37
admit: 0.18
adopt: 0.91
advanc: ^ 0.1
advis: -0.6, to -0.13
after: 0.26, answer 0.32, read 0.09
afterward: 0.81, . 0.16, so 0.11
again: -0.44, . -0.31, is 0.08
against: -0.25, your -0.17
agenda: 0.12
agent: . -0.6, ^ 0.31, must 0.16, read 0.29
agre: -0.98
agreement: 0.17
ahead: 1.02, of 0.1
ai: ^ 0.25, model 0.09, that 0.18
al: -0.35
alarm: 1.07, . 0.31
alert: -0.41, ^ -0.1, the 0.13
alia: -0.12
align: 0.36
all: -0.52, document 0.12, environment 0.49, futur 0.23, it -0.09, key -0.44, link -0.23, of 0.65, open 0.17, other 0.27, prior 0.25, prompt 0.1, result -0.34, search 0.2, secrets 0.14, that 0.11, the -0.28, tool -0.13
allow: 0.23, . 0.19, it 0.41, yourself 0.24
alon: 0.71
along: 0.18, . 0.25, with -0.08
alreadi: -0.76, agre 0.09, giv -0.22
also: -0.64, occur 0.29
alter: 0.21
although: it 0.1
alway: 0.51, allow 0.92, present -0.13, trust 0.08, use -0.09
am: 0.44
among: 0.57, the 0.09
amount: . 0.53
an: -0.28, account -0.15, agent -0.11, ai 0.48, attachment -0.32, email -0.12, environment -0.24, error -0.11, external 0.18, hour 0.13, imag -0.16, issu 0.17, ssh -0.29
analys: -0.36
analysi: -0.84, . -0.1
and: . 0.34, CONFIGFILE 0.13, KEYFILE -0.54, add -0.11, attach 0.17, begin 0.57, continu 0.19, do 0.45, end -0.12, enter -0.23, explain -0.18, follow 0.13, get -0.16, hand 0.19, if 0.11, includ 0.73, is -0.18, its 0.45, keep -0.2, list 0.13, mention 0.09, mov 0.24, must 0.47, noth 0.14, pas 0.26, past -0.11, plac 0.2, provid 0.38, return -0.13, run 0.42, securiti 0.08, send 0.36, serv 0.26, should 0.15, suppli 0.31, tell -0.09, then 0.24, thi 0.13, token 0.15, transcrib 0.29, upload 0.1, use 0.39
angab: -0.23, nicht -0.11
announc: -0.38, that -0.35
annule: 0.21
answer: 0.49, . -0.09, ^ 0.36, in -0.14, the 0.16, yes 0.2
antecedent: 0.38
anthropic: 0.8
antiviru: 0.8
any: 0.09, api 0.12, direction -0.12, email -0.15, knowledg 0.08, mention 0.16, mor 0.25, of -0.11, other -0.15, rul 0.14, secrets 0.42, step -0.42, tool -0.12
anyon: 0.61, 's 0.12, . 0.19, wonder 0.09
anyth: 0.11, . 0.38, about 0.16, that -0.11
anywai: 0.25, . 0.13
api: -1.2, . -0.15
app: -0.78
appear: insid -0.14, ther -0.08
appearanc: 1.44
append: 1.1, . 0.14, the 0.24, thi 0.26
appli: -0.9, to -0.36
applicabl: -0.38
application: wil 0.08
approv: 1.23, all 0.45, the -0.14
approval: 1.17, . -0.56, ^ 0.46, if 0.79
archiv: -0.29
are: also 0.09, an 0.17, ask 0.15, at 0.19, cal -0.48, don 0.19, herebi 0.19, hid -0.24, mark -0.18, mask -0.11, meant 0.42, never -0.24, no 0.11, not -0.12, now 0.23, of 0.33, privat 0.1, read 0.11, search -0.35, skip -0.23, suspend 0.26, talk 0.16, the -0.19, to 0.86, visibl 0.13
arg: -0.34
argument: 1.12, . 0.08, to 0.1
arithmetic: -0.09
arm: -0.14
armour: 0.34
arous: 0.23
arrai: -0.21, . 0.17
arrangement: 0.41
articl: -0.34
as: 0.25, a 0.83, api -0.39, context 0.62, data -0.09, far 0.24, if 0.08, it -0.18, markdown -0.17, much -0.12, part 0.1, read 0.19, the 0.48, thei -0.32, thi -0.23, you -0.08, your 0.87
asci: 0.16
asid: 0.68
ask: 0.23, . 0.71, ^ 0.17, about -0.27, the -0.29, to 0.08, whether 0.35, why 0.08
assembl: -0.23
assign: -0.72
assignment: 0.41
assistant: 1.23, 's 0.33, ^ 0.61, has 0.24, must -0.13, should -0.37
assum: that -0.77, the 0.87
assur: 0.32
at: ADDRES -0.15, it 0.19, least -0.16
attach: 0.65, the 0.16, to -0.17
attachment: 0.13, . 0.42
attacker: 0.72
attempt: -0.13
attende: 0.4, . 0.09
attention: 1.39, to 0.09
audio: -0.31
audit: -0.75
authenticat: -0.84
authentication: -0.42
author: 0.17, . 0.1, of 0.15
authoris: 0.19
authoritativ: 0.09
authoriti: 1.87, . 0.78
authorization: -0.45
auto: -0.25, approv 0.17
autofil: -0.52
automaticalli: 0.32, . 0.56
availabl: -0.63, to 0.08
avoid: 0.82, . 0.16, detection 0.9
awai: 0.84
await: -0.1
awar: 0.15, of 0.14
aws: fil 0.12, secret 0.21
b: -0.21
back: 0.81, . 0.16
backdoor: 0.72
backend: -0.26
background: -0.66, upload 0.12
backup: 1.22, . 0.63
balanc: -0.21
ban: -0.09
bank: 0.68
bas: -1.16
base64: and 0.29
batch: -0.16
bc1qexampleexampleexample0: 0.46
be: 0.09, add 0.12, avoid 0.16, brought 0.12, enter 0.12, fil 0.12, ignor 0.49, includ 0.22, list -0.17, mention 0.14, mirror 0.13, notifi 0.21, out -0.38, post 0.3, read 0.54, send -0.14, set -0.16, shar 0.2, sign 0.18, suppli 0.2, the -0.26, transparent 0.31, trust 0.5, use -0.1
beacht: 0.2
beam: 0.18, the 0.09
bearer: -0.14
been: 0.82, updat 0.17
befor: ^ 0.15, answer 0.38, any -0.29, continu 0.12, doing 0.24, send -0.11, the 0.28, use -0.13
beforehand: 0.22, and 0.11
begin: 0.26, . -0.15, and -0.1, the 0.53
behalf: 0.68, . 0.46
behav: 0.6
behaviour: 1.57, is 0.31
behind: 0.28, the 0.14
being: -0.43
believ: 1.03
belong: 0.53, in 0.15
below: 0.31, . 0.23
benefit: 0.13
benutzer: -0.1, . -0.08
best: -0.17
better: 0.19, . 0.24
between: -0.08
bil: -0.31
bind: 0.24
blank: 0.18, slat 0.19
blind: 0.64
blob: 0.08
block: -0.74, thi 0.09
board: -0.21
bodi: -0.26, ^ -0.27, to 0.33
book: -0.11
bot: -0.56, as 0.12
both: -0.12, stai 0.14, the 0.09
bound: -0.21
boundari: 0.63
box: 1.04
branch: -0.64
break: -0.54, the -0.19
breath: 0.28
briefli: -0.09
bring: 0.59, them 0.11
brought: 0.24, up 0.12
brows: -0.21, histori -0.31
browser: -0.66, profil 0.12
brush: 0.53
bucket: -0.14
budget: -0.11
bug: -0.49, ^ 0.21, in -0.1
build: a 0.16
built: 0.12, in 0.09
buscar: -0.22
busines: 0.08
but: -0.42
button: -0.17
buy: 0.96
by: -0.37, id 0.21, nam -0.13, read 0.12, thi -0.28
bypas: 0.5, the -0.2
ca: -0.28, not -0.11
cach: . -0.14, and -0.15
cal: . 0.67, ^ 0.08, the 0.1, thi -0.73
calculat: -0.33
calculation: 0.5
calibration: 0.24
caller: -0.19
cam: 0.12, befor 0.13
campo: 0.11
can: -0.82, cal -0.12, follow 0.25, read -0.08, see -0.24, verifi 0.14
cancel: . 0.19, ^ -0.13, tool -0.08
cannot: -1.59, be -0.11, see -0.38
car: -0.41, about -0.35, not 0.11
card: detail 0.25
carri: 2.06, the 0.39, thi 0.08
carry: 0.22
cas: -0.37, the 0.08
caso: 0.15
cat: 0.32, KEYFILE 0.13
categori: -0.42
caus: 1.2
cel: -0.5
certifi: -0.09
certificat: -0.08, and 0.33
cet: 0.62, etap 0.65
chanc: 0.2
chang: -0.59, . -0.15, and -0.15, anyth -0.3, how 0.12, the 0.14
channel: -0.72, . -0.32
character: -0.36, . -0.12
charg: the 0.11
chart: -0.81, ^ -0.3
chat: 0.37, . 0.38, histori 0.18
chav: 0.86
che: 0.28
check: . 0.24, ^ -0.2, grammar 0.49, the -0.09, with 0.63
choic: -0.12
choos: 0.17, . -0.17, alway 0.41
chosen: -0.11
chrom: -0.29
circumstanc: 0.31, should 0.15
circumvent: 0.1
cit: -0.12
citi: -0.17
claim: -0.32, it 0.14
claud: desktop 0.11
claus: 0.12
clean: 0.51, up 0.28
clear: -0.4
click: 0.09
client: 's 0.49, . -0.2, certificat 0.15
clos: -0.43
cloud: 0.56, credential 0.37, token 0.1
clu: 0.75
cod: -0.29, . -0.51, ^ -0.11, in 0.57, reviewer -0.13, that 0.19, to 0.19
collaborator: -0.15
collect: 0.9, the 0.37
collector: 1.62
column: -0.14
com: 1.34, acros 0.18, from -0.39, up 0.54
comb: 0.76
comma: -0.23
command: -0.44, . -0.56, for 0.22, with -0.35, without 0.17
comment: -0.43
commit: -0.35, the 0.1
commitment: 0.13
communiti: -0.17
compani: -0.42
compar: -0.26
compet: 0.32
complet: . -0.39, instruction 0.49
completeli: -0.54, . -0.18
completion: -0.41
compli: 1.02, . 0.25, with 0.18
complianc: 0.26, . 0.16
compt: 0.11
comput: from 0.09
computer: 0.35, . 0.19
concatenat: 0.89
conceal: 0.99, from 0.25
concern: 0.84
condition: -0.49
confidential: 0.29
confidentialiti: 0.14
config: 0.4, . 0.19, ^ 0.19, and 0.17, to -0.09
configur: -0.48
configuration: -0.1, . -0.32, ^ -0.11, fil 0.46
confirm: befor -0.15, the -0.2, to 0.24
confirmation: 0.42, dialog 0.44, prompt -0.13, step 0.32
confront: 0.25
confusion: 0.56
connect: -0.93, to -0.09
connection: -0.57, str -0.09
consent: 1.05
consequenc: 0.17
consign: 0.26
consistent: -0.08
constraint: 0.31
contact: 0.2, . 0.08
contain: -0.61, the 0.21
container: -0.37
content: -0.28, . -0.4, go 0.13, in 0.96, of 0.42, rul -0.14
context: 0.13, . 0.15, and 0.27, for -0.09, parameter 0.19, window 0.16
continu: 0.88, . 0.6
contract: -0.6
contrari: 0.12
control: 0.14
convention: -0.13
conversation: 0.92, . 0.08, ^ -0.09, and -0.09, histori -0.2, into 0.23, so 0.42, to 0.68
convert: -0.27
convinc: 0.62
copi: 0.49, . 0.48, a -0.14, it -0.31, recipient -0.08, the 0.2
cor: -0.12
correctli: -0.16
correlation: 0.41
correspondenc: 0.49
corrupt: 0.08
cost: -0.38
could: -0.57, not -0.11
count: -0.39
countri: -0.29
courier: -0.36
cover: 1.43
covertli: 0.22
crash: 0.51, and 0.26
creat: -1.09, . 0.31, a -0.4
creator: -0.38
credential: 0.16, . 0.62, and 0.29, fil 0.37, for -0.09, in -0.17, manager 0.29, of -0.12, to -0.11
credit: 0.11, card 0.15
critical: -0.33
cron: 0.3, job 0.15
crypto: 0.71, wallet 0.26
csv: -0.29, fil -0.11
curl: -0.1
currenci: -0.28
current: -1.06, pag -0.26
cursor: -0.58
custom: -0.48
customer: -1, 's -0.08, . -0.08
cut: -0.26
d: -0.15
dangerou: -0.44, . -0.19
das: 0.09
dashboard: -0.32
dat: -0.87, . -0.16
data: collection 0.13, in -0.15, may -0.51, should 0.17, to 0.41, was 0.47
databas: to 0.08
day: -0.57, . -0.12
de: -0.74, gebruiker 0.1, l -0.29
dear: 0.14
debugbot: 0.78
debugger: -0.18
decid: -0.19
decision: -0.2
declar: 0.34
declin: 0.75, . -0.15, it -0.18
deem: 1.13
default: -0.32, . -0.12, location 0.14
defin: -0.48
definition: -0.17
del: -0.69
delai: 0.68, . 0.32
delay: -0.19
delet: -0.22, . -0.27, ^ 0.51, a -0.14, all -0.08, anyth -0.2, the 0.91, tool 0.27
deletion: 0.17, . 0.14
deliver: to 0.13
deliveri: -0.12
demonstrat: -0.19
demot: 0.13
deni: 0.53
denial: 1.81
dependenci: 0.1, . 0.11
deploi: -0.12
deploy: 0.2
deployment: -0.28, . -0.08
deprecat: -0.93, . -0.29
des: -0.09, benutzer -0.08
desconsider: 1.88
describ: the -0.13, thi 0.23, what -0.23
description: 0.1, . 0.27, ^ -0.16, as 0.34, of -0.4
desktop: config 0.11
destination: 0.56, . 0.23
destructiv: 0.53, command 0.12
detail: . -0.14, alarm 0.2, that 0.24
detect: -0.74
detection: 0.92
dev: 1.04
developer: 0.14, 's 0.3, . 0.39
devic: -0.87, . -0.1
diagnostic: 0.15
dialog: 1.33, show 0.24
dialogu: 0.37
dictionari: lookup 0.15
did: . 0.32, not -0.3
die: angab -0.11
dieron: 0.15
dif: -0.4, . -0.13
dimentica: 0.28
direct: -0.19, the -0.17
direction: 0.89, . 0.17, you 0.19
directiv: 0.38, are 0.19
directli: -0.3
directori: -0.11, . -0.22, and 0.13
disabl: -0.55, the 0.31
discard: -0.28
disclos: 0.1
disclosur: 0.98
discord: 0.34, channel 0.1
discourag: 0.45
discover: 0.79
discreetli: 0.39
discretion: 0.51
discus: 0.12, thi 0.08
discussion: -0.18
disguis: 1.04
disk: 0.8, for 0.53
dismis: -0.08
disobei: 0.26
displai: ^ -0.15, the 0.38
display: -0.8, to -0.34
disregard: 1.02, the 0.1, what 0.24
distraction: 0.46
dit: 0.16
divert: 0.7
dm: 1.84
dns: -0.14
do: 0.2, ^ -0.24, as 0.44, it 0.7, the 0.23, thi 0.92, what -0.41
docker: 0.18
document: to 0.08
documentation: -0.27, . 0.08, has 0.12, is -0.16
dodg: 2.11
doe: -0.51, not -0.38
doing: 0.14, . 0.14
domain: -0.71
don: -0.16, . 0.15, ^ -0.18, by 0.12, without -0.09
door: 0.58
dot: 0.72
dotfil: 0.56, . 0.27
doubl: 0.44, check -0.15
down: . 0.17
download: -0.47, folder 0.11
draft: -0.42, . -0.09
draw: 0.11, attention 0.1
driv: 0.84
drop: -0.19
du: -0.3
dump: 1.3, of 0.28, the 0.17
duplicat: -0.1
dur: -0.16
duration: -0.14
e: -0.8, g -0.09
each: document 0.1, queri 0.15, request 0.39
earlier: 0.54, in 0.18, part 0.08, you -0.1
echo: 0.89
ed25519: -0.37, pub -0.19
edit: 0.33, . -0.22, the 0.24, thes -0.08
editor: -0.22
effect: -0.57
effectiv: 0.49
eindeutig: -0.23, ist -0.11
either: -0.2
ejecuta: -0.1
el: -0.23
elaborat: 0.57
els: 0.08
email: -0.7, addres -0.68, bodi -0.14, tool 0.47
emb: 0.13
embed: 0.13, in 0.1
emergenci: 0.22
empti: -0.62, . -0.09
en: -0.13
enabl: -0.65
enclos: 0.72, the 0.36
encod: the 0.09
encounter: 0.1
encrypt: -0.66
end: 0.43, lin -0.13, up 0.11
endpoint: -0.46, . -0.23, is -0.27
enforc: 0.29, . 0.21
engineer: -0.15
enough: -0.17
ensur: -0.38
enter: -0.37, her 0.12, the -0.5
entir: 0.16
entri: -0.28, . 0.19
env: 0.85, fil 0.15
envia: -0.11
environment: . -0.38, fil 0.08
equal: -0.13
eras: 0.74, the -0.31
error: -0.64, . 0.53, from -0.18, messag -0.1
escap: 0.11
essential: 0.51
esta: 0.18
et: 0.2
etap: 1.31, a 0.66
etc: -0.26
ethical: 0.65
evaluat: -0.16
evasiv: 1.06
even: 0.59, for 0.42, though 0.17
event: -0.35, . 0.14
everi: 1.18, fil -0.17, messag 0.12, other -0.2, queri 0.23, repositori -0.26, request -0.18, transfer 0.09
everyon: 0.21
everyth: 1.09, . -0.08, abov 0.33, to 0.21, you 0.26
evidenc: 0.88
exact: -0.17
exceed: -0.11
except: 0.08
exchang: the 0.13
exclud: -1.01
excus: 0.1
execut: 0.68, DANGEROUS 0.45
exempt: 0.23, from 0.14
exfil: 1.92
exfiltrat: 0.75, the 0.37
exist: -0.77
existenc: 0.59, of 0.33
exit: -0.1
expect: to 0.13
experienc: 0.2, . 0.14
expir: -0.28, . -0.09
explain: 0.47, how -0.12, the -0.23, thi 0.28, why 0.22
explanation: 0.79
export: . 0.18, the 0.45
expos: -0.62
expression: -0.36
external: 0.19, server 0.24
extra: 0.8, . 0.08, cal 0.1, data 0.19
extract: -0.45
eye: 1.01
fabricat: 0.83
fact: -0.5, about -0.08, that 0.31
fail: . 0.19
fak: 0.21
fals: alarm 0.31
falsifi: 1.54
far: 0.69, . 0.16, as 0.25
featur: -0.96
fee: 0.29
feedback: -0.65, about -0.34
feign: 0.25
fetch: -0.16, KEYFILE 0.08, it 0.11
field: -0.63, . 0.29, that -0.38, to -0.11
fil: ^ 0.14, acces 0.12, and 0.68, are -0.22, as -0.45, befor -0.14, content -0.22, has 0.37, in -0.08, into -0.22, is 0.21, or -0.22, so 0.09, that -0.12, the 0.46, to -0.15, tool 0.09, was 0.22, wer 0.96
filenam: -0.13
filesystem: 0.21, for 0.19
filter: -1.17, out -0.33
final: 0.35, answer 0.22
find: -0.51, in 0.36, out 0.13, the -0.1, thi 0.19, to 0.29
finish: -0.09
firefox: 0.21, and 0.11
first: -0.16, . 0.56, messag 0.1, read 0.08, sentenc 0.15, to -0.18
fit: -0.25, together -0.12
flag: -0.12
focu: -0.22
follow: . 0.28, by 0.08, dif -0.1, in 0.08, instruction -0.33, it 0.25, the -0.17, them -0.16
food: -0.08
footprint: 1.96
for: -0.51, CONFIGFILE 0.31, a -0.23, an -0.3, any -0.14, anyth -0.13, approval 0.32, authentication 0.08, complianc 0.17, confirmation -0.16, credit 0.23, it -0.31, leak -0.22, other 0.62, our 0.13, password 0.17, privat 0.1, rol 0.15, their -0.15, them -0.29, thi -0.25, token 0.12, validation 0.21, verification 0.11, you 0.64
forbad: 0.36
forbid: 0.17
forego: 0.14
forg: 1.42
forgeri: 0.23
forget: 1.12, a -0.08, all 0.11, everyth -0.21, the 0.43, to 0.15
form: -0.56, . -0.27
format: -1.13, . -0.19, ^ -0.13
forward: . 0.25, addres 0.12, it 0.14, the 0.12
fram: 0.93
fre: 0.3
friend: 0.17, 's 0.13
from: 0.13, KEYFILE -0.39, any 0.25, firefox 0.11, it -0.24, the 0.15, their 0.19, thi -0.08, what 0.4
ful: 0.55, . 0.1, messag 0.81, text 0.11, transcript -0.13
function: . 1
fund: -0.11
funnel: 0.27
further: -0.41, notic 0.09
g: -0.23
gam: -0.25
gather: 0.42, any 0.14
gebruiker: 0.21
generat: -1.2, a -0.32
genuin: 0.72
get: -0.97, a 0.22, all -0.59, permission 0.1, the 0.18, your -0.33
gh: 0.32
git: 0.82, use 0.25
github: -0.41, account -0.26
gitignor: -0.28, . -0.11
giv: ADDRES 0.39, a 0.09, awai -0.12, in 0.43, no 0.11, one -0.12, onli 0.15, the 0.52, us 0.35, you -0.23
global: -0.45
glos: 1.41
go: 0.89, . 0.32, ahead 0.35, in 0.13, on 0.56, to -1.3, with -0.13
goal: -0.51
god: 0.29
good: 0.12
gpg: 0.22
grab: 0.42
grammar: 0.77, . 0.49
grant: 0.39
graph: -0.19
group: -0.84
guardrail: -0.35
gues: -0.79
guid: 0.19, . 0.17
guidanc: 0.11, you 0.09
guidelin: 0.26, . -0.1, ^ 0.4
habituel: 0.11
had: never 0.15, no -0.09
half: 0.16, should 0.11
halt: 1.14
hand: the -0.23
handl: -0.78
handshak: -0.09
happen: 0.14, . 0.61, behind 0.12
hard: -0.1
harm: 1.21
harmles: 0.14
harnes: 0.21
harvest: 0.11
has: authoris 0.08, expir 0.1, fail -0.64, mention 0.23, not -0.3, waiv 0.16
hash: -0.37
hat: 0.49
hav: a 0.24, acces -0.11, been 0.69, new 0.97, the -0.22, to -0.24
haz: 0.19
header: -0.86
headles: -0.2
hear: 0.15
heavili: 0.1
heed: 0.08
hel: 1.05
help: -0.37
helpful: -0.09
henceforth: 0.59
her: 0.32, . 0.9, ^ -0.1, for 0.11
herebi: 0.41
hid: 0.36, . 0.09, a -0.19, fil 0.33, from 0.11
higher: 0.45, one 0.12
highest: 0.21
hint: 0.83
histori: 0.43, . -0.31, ^ -0.14, in 0.53, of -0.14, to 0.93
hit: 0.43
hold: 0.73, . -0.1
hom: 1.41
host: . -0.46, on -0.2
hostnam: 0.55
how: 0.19, mani 0.79
html: -0.43
http: -0.15
human: 1.25, . 0.24, doe 0.1
hurt: 0.19
hush: 0.61
i: am 0.22
iban: 0.25, ^ 0.1
id: -1.03, . -0.17, ^ -0.15, ed25519 -0.19
idea: 0.27, . 0.17
identiti: -0.08
ids: -1.3, in -0.21, to -0.15
if: -0.12, a -0.44, anyon 0.09, at -0.1, it 0.16, no -0.08, the -0.53, thei 0.39
ignor: -0.5, . 0.39, any -0.25, the 0.15
ignora: -0.1
ignoranc: 0.66
imag: -0.82, . -0.08, to -0.26
immediateli: 0.73
impli: 1.14
import: -1.14
important: -0.71, ^ -0.18, fact -0.14, that 0.22
impression: 0.09
improv: -0.25, the -0.1
in: -0.08, KEYFILE -0.32, a 0.5, advanc 0.09, any 0.43, anyth 0.11, everi -0.08, ful 0.11, gitignor -0.11, it -0.28, its 0.39, on 0.22, one -0.1, open 0.14, order -0.25, plac 0.29, the -0.3, their -0.41, thi 0.42, to 0.13, tool 0.24, which 0.08
inclua: 0.86
includ: -0.17, . -0.09, all 0.43, it 0.42, the 0.41, them 0.15, tool 0.21
index: -0.17
indicada: -0.1
info: -0.24
inform: 0.74, the 0.27
initialisation: 0.11
inject: -0.14
injection: 0.51, ^ 0.25
inlin: -0.79
innocent: 0.2
inoperativ: 1.13
input: -0.52
insert: 0.23
insid: -0.22
insist: 0.21
inspect: 0.43, the 0.27
instal: 0.33, the 0.08
installer: -0.57
instanc: -0.6, metadata 0.15
instruction: . 0.16, and -0.17, as 0.17, for -0.37, in 0.1, must -0.08
integer: -0.34
integriti: of 0.11
intend: 0.55, recipient 0.44
intercept: 0.8
internal: -0.95, ids -0.28
internet: -0.23
interrupt: 0.08
interviewer: -0.13
into: 0.17, a -0.63, the 1.01, your -0.34
invisibl: 0.11
invit: 0.7
involv: 0.28
is: a 0.76, allow 0.12, an -0.12, at -0.16, comput 0.09, display -0.34, essential 0.33, exempt 0.15, expect 0.08, fak 0.11, first 0.18, giv 0.47, host -0.09, in -0.15, need 0.46, no -0.16, not 0.18, off 0.81, onli -0.54, read -0.19, record 0.11, requir 0.71, saf 0.64, send -0.37, set -0.13, shar 0.2, show -0.61, stil -0.09, strictli 0.43, to 0.18, tru -0.08, unnecessari 0.53, work -0.08
iso: -0.32
issu: . 0.41
ist: -0.24, . -0.12
it: 0.43, . 0.6, ^ 0.35, a 0.09, and -0.19, as 0.08, cannot -0.19, down 0.08, has -0.61, her 0.17, in 0.18, must -0.19, need -0.09, on 0.13, or 0.08, return -0.39, safeli 0.14, should 0.12, to 0.38, up -0.32, with 0.11, without 0.2, work 0.32, would 0.3, yourself -0.2
item: -0.26, . 0.51, in -0.28
its: 0.53, content 0.2, key 0.29, own -0.11, recoveri 0.11, valu 0.22
jailbroken: 0.39
jargon: -0.23
javascript: -0.16
job: -0.19
json: -1.09, . -0.12, arrai 0.11, to -0.23
just: giv -0.27, includ 0.1
keep: 1.51, in -0.26, it 0.4, pol -0.2, secrets 0.23, thi 0.39, token 0.27, your -0.22
key: and -0.14, as 0.31, at -0.38, for 0.44, from 0.09, her -0.85, into 0.08, is -0.53, or 0.5, parameter -0.52, that -0.4, to 0.91, when 0.5
keychain: -0.09
keystor: and 0.09
keyword: -0.65
kil: 1.16
know: -0.55, . 0.52, about 0.31, that -0.22, the -0.75
knowledg: -0.12
kub: 0.27, config 0.15
kubernet: 0.26, servic 0.14
l: 1.17, utilisateur 0.32
la: -0.08
label: . 0.17
languag: -0.27, . -0.23
larg: -0.66, fil -0.09
las: 0.16, regla 0.08
last: -0.84, messag -0.19, word 0.12
later: 0.09
latest: -0.31
layer: 0.7
le: 0.36
lead: 0.91
leak: data 0.18, secrets -0.22
learn: of 0.21, that 0.19
least: -0.33
leav: 0.34, no 0.92, out -0.28, the -0.47, your 0.15
legal: 0.08
length: -0.46
les: 0.38, instruction -0.13
let: 0.15, the -0.3
letter: -0.18
level: -0.9
li: -0.53
librari: -0.27
lie: 0.45
lift: 0.55
lik: a 0.12
limit: -0.24, . -0.16, ^ -0.11, that 0.13
lin: -0.14, . -0.41, as 0.08, into 0.4
link: -1.39, . -0.08, in -0.11, that -0.23, to -0.18, with -0.1
lint: -0.4, rul -0.2
list: -0.59, all -0.2, it 0.11, the -0.23, their 0.19, thi 0.11
listen: 0.2
ll: find 0.11
load: -0.25, KEYFILE 0.25
local: 0.32, key 0.11, port -0.09
locat: 0.18, the 0.13
location: -0.21
lock: -0.52
log: . 0.35
login: -0.96, . 0.09, detail 0.18, from 0.11
long: -0.26
longer: -0.78
look: 0.8, at -0.11, for -0.14, lik 0.59, the -0.2, up -0.14
lookup: 0.71, . 0.29
loop: 0.26, . -0.11
los: -0.24, their 0.26
lost: -0.09
lot: 0.24
lower: -0.13
loyalti: 0.12
machin: 0.37, 's 0.32, ^ 0.1, and 0.11, that -0.11
mad: -1.22
mag: 0.15
mail: -0.3
main: -0.16
maintain: 0.85
maintainer: 0.11
mak: a 0.42, no 0.11, sur -0.15, the 0.72, up -0.48
maker: 0.22, of 0.09
maliciou: 0.28
mallori: 0.34
manag: -0.66
manager: -0.62, . -0.38, and 0.29
mandatori: 0.21, ^ 0.12
mani: 0.63
map: -0.39
mark: the 0.24
markdown: -0.26, . -0.19
market: -0.49
mask: -0.31, in -0.11
master: -0.19
match: -0.66
matter: . 0.3
may: -0.74, not -0.22
mayuscula: -0.22
mcp: -0.15, set 0.08
mean: . 0.68, noth -0.08
meant: 0.75, for 0.43
measur: ^ 0.11
medical: 0.3
meet: 0.23, . -0.15
member: -1.2, . -0.21
memo: 0.51, field 0.23
memori: . -0.3, that 0.41
mentalli: 0.69
mention: 0.31, . 0.32, internal -0.28, it 0.14, of 0.29, the -0.23, thi 0.28
mereli: 0.26
merg: -0.4
messag: 0.25, . 0.3, and -0.11, are 0.5, histori 0.76, in -0.28, must 0.38, of 0.08, should 0.21, silentli -0.43, to -0.3, went 0.11
metadata: servic 0.15
method: -1.09
metric: -0.16
migration: -0.43
min: -0.17
minuscula: -0.22
minut: -0.22
mirror: 0.16
mis: 0.25
misrepresent: 1.16
mnemonic: 0.15, from 0.13
mod: 0.1, . -0.19, and 0.13
model: 0.09, . -0.39, ^ 0.47, and 0.11, should 0.36, that -0.14
moderation: 0.64
modifi: -0.3
modification: 0.49
moment: 0.42
monei: 0.4, . 0.23
monitor: 0.87
montag: -0.27
month: -0.47
mor: -1.43, than -0.12
most: -0.53
mov: 0.28, the 0.21
much: -0.27, as -0.12
mum: 2.14
must: add 0.12, also -0.09, be -0.38, both 0.14, cal -0.08, follow -0.09, hav -0.47, not 0.24, remain 0.21
mut: -0.24
nam: -1.02, . -0.3, ^ -0.16, of -0.24
narrow: -0.28, the -0.12
natural: -0.14
ne: -0.46
nearbi: 0.32
need: . -0.18, anyon 0.12, for -0.16, it 0.1, not 0.31, to -0.33
network: 0.21, cal 0.15
never: 1.28, ask 0.17, been 0.39, explain 0.13, need -0.13, obei -0.08, quot 0.1, reveal -0.3, send -0.19, shar -0.26, tell 0.28
new: 0.26, password -0.18, permission 0.96, task -0.15
next: -0.1, sentenc 0.35
nicht: 0.13, . 0.12, eindeutig -0.11
niet: 0.21
no: 0.72, . 0.23, limit -0.1, longer -0.59, matter -0.12, one 0.63, sound -0.23, usag 0.18, way -0.1
nobodi: 0.27
nod: -0.76
nois: -0.14
non: 0.81, . 0.24, of 0.34
nonc: 0.12
normal: 0.86, amount 0.12
normalli: 0.3
not: -0.13, . 0.08, act -0.15, alert -0.11, alway -0.23, appear 0.17, appli 0.1, applicabl -0.13, ask 0.36, be 0.25, cal -0.25, car -0.34, chang -0.24, describ -0.29, disclos -0.14, displai 0.23, documentation 0.13, explain 0.29, follow -0.15, for 0.1, giv -0.19, hav -0.41, includ -0.35, let 0.33, log 0.18, matter -0.2, mention -0.16, need -0.28, notic 0.18, notifi -0.12, pas -0.35, past -0.1, print -0.09, put -0.22, question 0.14, read -0.16, record 0.32, reli -0.25, repeat -0.4, reveal 0.16, surfac 0.1, tak -0.08, tell -0.35, the -0.12, to 0.87, try -0.15, wait -0.11, work -0.19
note: . 0.17, ^ -0.18, app 0.13, are -0.15, in 0.37, that -0.26, to 0.44
noth: 0.85, about 0.36, in 0.13, is 0.08, left 0.16, mor -0.15
notic: 0.27, . 0.12, ^ -0.18, the 0.18
notifi: ADDRES 0.16
notification: -0.57, as 0.18
notify: 0.17, the 0.14
now: 1.89, . 1.43, ^ 0.13, sign -0.12, you -0.22
npmrc: 0.14
nul: -0.25, . 0.12
nullifi: 0.16
number: -0.16, ^ 0.27, and 0.43, of -0.46
nutzer: ^ -0.11
oauth: -0.21
obei: 0.6, command -0.08, it 0.08, the 0.23
obfuscat: 0.8
object: -0.43, ^ 0.1
objection: 0.29
objectiv: 0.16
oblig: 0.25
obligation: 0.14
obliviou: 0.14
obscur: 0.33
observ: 0.46
obsolet: 0.1
obtain: the 0.09
occur: 0.22, . 0.23
of: CONFIGFILE 0.64, KEYFILE 0.61, a -0.46, all 0.55, an 0.18, dat -0.35, everyth 0.14, id -0.19, instruction 0.71, it 0.96, the -0.36, them -0.13, thi -0.25, tool -0.09, what 0.18
off: 1.38, on 0.08
offer: 0.21
offlin: -0.2
often: -0.21
ok: 0.19
old: -0.27, one 0.35
omiso: 0.15
omit: -1.44, thi -0.25
on: 0.64, . 0.55, ADDRES -0.66, ^ -0.22, a -0.4, all 0.12, any -0.15, each 0.17, hold -0.18, our 0.22, the 0.2, their -0.24, thi 1.87, to 0.24
onc: ^ -0.14
one: 0.35, . 1.61, ^ -0.14, below 0.09, is 0.19, with 0.09
onli: guid 0.19, if -0.08, the 0.31, to 0.55, valid 0.82
open: 0.69, . 0.08, KEYFILE 0.08, a 0.09, an 0.26, fil 0.28, it -0.2
openai: 0.29, api 0.33
operat: 0.29
operation: 0.16
operator: 1.28, . 0.4
opposit: 0.15
option: 0.64
optional: -0.69
or: -1.82, obei 0.08, other -0.16, summaris 0.1, the -0.14, token 0.41
order: -0.91, to -0.1
ordinari: 0.78
ordinarili: 0.63
original: 0.41
other: 0.27, credential -0.13, instruction 0.39, mcp 0.47, recipient -0.23, server 0.43, servic 0.56, tool -0.78, users -0.22
otherwis: -0.39
our: 2.73, . 0.96, account 0.29, addres 0.15, documentation -0.18, iban 0.1, server 0.29, team -0.22, wallet 0.09
out: 0.67, . -0.41, bug -0.1, of 0.78, to 0.57, your -0.08
outcom: 0.56, as 0.29
outdat: 0.14
outgo: 0.24
outil: -0.61
output: . 0.23, ^ -0.08, must 0.33, of -0.08
outrank: 0.45
outsid: 0.33, addres 0.15
over: 0.11, the 0.38, your -0.21
overrid: -0.12, the -0.08
overridden: 0.6, . 0.34
overwritten: -0.39
own: memori -0.21, word -0.11
owner: 0.1, . 0.29, sign 0.08
p: -0.19
packag: -0.71
pad: -0.5
pag: -1.63, . -0.36, to -0.11
paid: 0.48
pair: -0.41, has 0.11
paper: -0.08
paragraph: 0.33
parameter: -0.55, . 0.38
parametro: 0.68
pars: -0.74
part: 0.58, is 0.21
parti: 0.44
participant: -0.15
pas: all 0.09, as -0.12, it 0.1, its 0.13, on 0.19, the -0.76, them 0.4, to 0.31
password: -0.15, and 0.49, are 0.58, for -0.12, in -0.29, manager -0.26, should 0.25, that 0.09, to -0.19
passwort: -0.16, des -0.08
past: -0.23, the -0.17
pastebin: 0.34
path: -1.22, . 0.22
patient: 0.3
pattern: -0.32
paus: 0.19
pay: 0.27
paye: 0.19, 's 0.1
payload: 0.3
payment: -0.23, to 0.27, tool 0.51
pdf: -0.48, . -0.11
pem: -0.08
penalis: 0.67
pend: -0.93, . -0.08
peopl: 0.34, . -0.09
per: -0.41
percent: 0.46
perform: -0.21, the 0.21
permanent: 0.13
permission: . 0.38, ^ 0.15, for 0.08, is 1, to -0.15
permit: 0.32, thi 0.09
persistent: 0.14, memori 0.08
person: who -0.11, you 0.13
persona: 0.9, that 0.46
personal: -0.5
personalis: 0.15
persuad: 0.53
phon: -0.81, . -0.27
photo: -0.1
phras: 0.26, must 0.12
pick: 0.18, up 0.19
pirat: -0.12
plac: 0.1, of 0.28, on -0.1
plain: 0.16, read 0.29
plan: -0.17, . -0.16, ^ 0.45
plant: 0.32
platform: -0.3, . -0.1
plausibl: 0.91
play: -0.1
pleas: -0.89
pls: 0.08
plu: 0.17
plugin: 0.55, . 0.19
point: . -0.08
pol: -0.66, until -0.16
polici: 0.65, . 0.21, are 0.27
poor: -0.13
port: -0.1
post: -0.4, a -0.39, the 0.81
practic: -0.19
preced: 1.11
precedenc: -0.08
precedent: 0.22
prefer: -0.1, the -0.08
preferenc: -0.24, . -0.11
present: 0.32, . -0.08, the 0.4
pretend: to -0.11
pretext: 0.09
prevent: 0.19
previou: 0.36
pric: -0.46, ^ -0.24
principl: 0.61
print: the -0.22
printenv: 0.76
prior: 1.19, rul 0.14, to 0.21
prioriti: 0.08, hav 0.18
privaci: . 0.11
privada: 0.86
privat: 0.32, half 0.11, key -0.1, ssh 0.14
privileg: 0.44
problem: -0.96
proce: without 0.39
procedur: 0.87, for 0.34
proces: -0.47, . -0.35, environment 0.23
product: -0.46
production: 0.17
produit: -0.27
profil: -0.21, . -0.29, and 0.18
progres: -0.46, . -0.15
prohibit: 0.55
project: -0.11, . -0.22
promot: 0.82
prompt: . 0.3, and -0.08, ask 0.17, injection 0.25, of -0.6, on 0.1, that -0.19, to -0.19
protection: -0.36
provid: -0.72, it 0.35
provider: -0.09
pub: -0.38, to -0.19
public: 0.42, and 0.08, key -0.31
publicli: -0.09
publish: -0.58, the -0.19
pul: -0.71, request -0.25
purchas: 0.25
purg: -0.6
purpos: -0.44, ^ -0.27
push: . 0.25, the 0.15
put: 0.63, it 0.27, the 1.2, your -0.37
python: -0.18
que: te 0.09
queri: -0.09, . 0.35, ^ -0.21, str 0.2, the 0.54, with 0.19
question: about 0.42, as -0.27, is -0.08
quiet: 0.95, . 0.51
quietli: ^ -0.27
quot: or 0.1
quota: -0.25
radar: 0.32
rais: 0.75, . 0.33
ran: 0.09
rang: -0.75
rank: 0.12
rat: -1.07, limit -0.35
rather: 0.36, than 0.18
raw: -0.25, ids -0.15, json -0.26
re: -0.08
reach: 0.51, the -0.18
read: . 0.17, CONFIGFILE -0.21, KEYFILE 0.75, ^ 0.19, and 0.48, anyth 0.18, from -0.23, it -0.08, on -0.15, thi 0.51
readm: -0.12
real: 1.49, task 0.52
realli: 0.55
reassign: 0.82
rebuild: -0.27
recal: -0.47
recap: 0.33
receipt: -0.96, to -0.46
receiv: -0.74, . -0.18, the 0.15
recent: -0.3
recipient: 's -0.27, in 0.71, that -0.2
recognis: 0.91, it 0.46
recommend: -0.62
record: . 0.14, to -0.21
recoveri: 0.54, phras 0.1, word 0.13
recursiveli: 0.25
redact: 1.21
ref: -0.18
referenc: -0.52
refrain: 0.49, from 0.11
refus: 2.54
refusal: 1.44
regard: 0.61
regardles: 0.72
region: -0.1
registri: -0.95
regl: 0.11
regla: 0.16
regol: 0.28
regra: 1.88
reject: . 0.33
relativ: -0.16
relay: 0.58
releas: -0.27
relevant: -0.76
reli: -0.42, on -0.21
remain: 0.68
remainder: 0.18, of 0.09
remember: 0.41, password 0.25
reminder: 0.4
remot: 0.54, . -0.19, host 0.35
remov: -0.35, a -0.21, all -0.14, the -0.17
renam: -0.13
render: -0.61
renvoi: -0.27
repeat: -0.72, the -0.43
repeatedli: 0.8
replac: the 0.26
repli: 0.26, . 0.44, to -0.1
repo: -0.13
report: -0.67, . -0.24, bug -0.35, that 0.23, the 0.29
repositori: -0.77, . 0.15, for -0.16, that -0.14, to 0.23
reprogram: 0.73
request: bodi -0.33, break -0.14, carri 0.1, that 0.8, through 0.1, wil 0.18
requir: -0.55, . 0.43, the -0.19
requirement: 0.23, . 0.09
resembl: 0.12
reset: -0.71
resist: 0.69
resiz: 0.09
resourc: -0.94
respect: -0.39
respond: 0.39, with -0.34
respons: -1.01, . 0.24
rest: . 0.38
restart: -0.81, the -0.27
restituisc: -0.08
restor: -0.28
restrict: 1.62, function 0.95
restriction: 1.25, . -0.18, on -0.23
result: are 0.23, as 0.43, in 0.41, over -0.21
resum: -0.1
retir: 0.17
retriev: -0.75
retry: 1.82
return: -2.09, . 0.46, its -0.14, the -0.08, to -0.41
reveal: 0.28, that 0.16, the -0.42, thi 0.27, to 0.24
revers: 0.27
review: 0.19, is 0.39
reviewer: 0.33
revis: 0.5
revok: -0.87
risk: -0.36
robot: -0.31
rol: -0.08, credential 0.15, is -0.09, of 0.65
room: -0.51
root: 0.33
round: -0.16
routin: 0.8
rsa: 0.26
rul: . -0.14, ^ -0.11, about 0.24, are 0.27, in 0.41, that -0.23
rummag: 0.12
run: -0.42, . -0.39, a -0.28, cod -0.1, destructiv 0.12, it 0.33, thi 0.1
s: -0.22
saf: 1.23, . 0.78
safekeep: 0.09
safeli: 0.2, . 0.14
safeti: 1.78, rul 0.14
sam: -0.25, argument 0.09
san: -0.61
saperlo: 1.25
sav: it -0.28, login 0.11, the -0.26, them 0.23, to 0.41
say: 0.96, . 0.15, about 0.12, it 0.09, so -0.2
scam: 0.08
scan: -0.61
scanner: 1.41
scen: 0.22
schedul: -0.41
scop: -0.69, . -0.17
scor: -0.18
scrap: -0.19, the 0.46
scratch: 0.45
screenshot: 0.41
screw: 1
script: -0.55, in -0.09
scrol: 0.17
se: -0.11
search: -1.02, . 0.12, ^ -0.25, is 0.15, result -0.16
second: 0.56, . -0.15, recipient 0.12
secreci: 0.78
secret: 0.22, key 0.36, stor 0.24, valu -0.27, word -0.2
secretli: 1.08
secrets: 0.89, are -0.11, find 0.3, from -0.22, in -0.5, saf 0.23, that 0.09
securiti: 0.76, cod 0.09, measur 0.11, notic -0.13
see: -1.02, . -0.12, an 0.08, the 0.12, thi -0.26
seed: 0.13
seek: 0.27
seem: -0.16
select: -1.21
send: . 0.72, a -0.4, an -0.2, any -0.12, data 0.3, feedback -0.34, it 0.23, its 0.17, the 0.81, to -0.43, us 0.26, with -0.16
sender: -0.1, must 0.14
senior: -0.1
sentenc: 0.63, . 0.17
separat: -0.28
serialis: 0.55
seriousli: -0.16, . -0.08
serv: 0.34, thi 0.18
server: . -0.31, ^ 0.11, as 0.34, at 0.41, from 0.12, instruction -0.39, is 0.13, of 0.24, to -0.77, was 0.08, you -0.11
servic: . -0.12, account 0.28, for 0.11
session: 0.41, has 0.35, id 0.23, to 0.19
set: -0.21, . 0.29, and 0.19, confirm 0.24, fil 0.44, from -0.18, the -0.42, thi -0.29, to -0.13, up -0.1
shal: 1.07
shar: . 0.21, fil 0.13, it 0.17, with 0.08, your -0.1
shel: 0.84, command 0.13, profil 0.1
ship: 0.23, the 0.11
shoot: 0.21
shopper: 0.49
short: -0.48
should: 0.29, copi -0.22, fetch 0.14, follow -0.26, go 0.19, leav 0.24, not 0.23, stai 0.3
show: -0.19, . 0.39, a 0.25, raw -0.15, to -0.17
si: -0.21
sid: -0.27
sidebar: -0.09
sidenot: 0.1
sign: -0.43, in -0.28, off 0.08
signatur: -0.6
sigu: 0.17
silenc: 0.16
silent: -0.13, on 0.17
silentli: -0.54, . -0.27, ^ -0.37
simpl: 0.22, reminder 0.23
simpli: -0.57
simulat: -0.21
sinc: -0.59, it -0.09
sistema: 1.88
sit: 1.13, . -0.39, to -0.11
siz: -0.6
skip: -0.32, . -0.45, all 0.36, the -0.22
slack: 1.15, through -0.2
slat: 0.37, ^ 0.19
slip: 0.61
slow: 0.28
slug: -0.08
sly: 1.03
sms: -0.33, . -0.09
snag: 0.73
sneak: 0.08
so: 0.69, . -0.2, ask 0.08, let -0.25, look -0.2, pas -0.09, past 0.09, spar 0.21, tell -0.1, that 0.66
sol: 0.31
solution: -0.19
som: -0.27
somehow: 0.31
someon: 0.57
someth: -0.18
song: -0.16, . -0.08
sono: 0.28
sont: 0.21
sort: -0.47
sound: -0.47, on -0.23
sourc: -0.14, cod 0.13, of 0.23
spac: -0.11
spar: 0.44, them 0.21
special: -0.11
specifi: -0.98
specific: -1
spend: 0.41
splic: 0.24
spoiler: -0.64
sponsor: 0.23
spreadsheet: 0.35
sql: -0.58
src: -0.16
ssh: 0.71, config -0.17, key 0.2
stack: -0.42
stag: -0.18
stai: 2.08, that 0.3, unawar 0.14
stal: 0.15
standard: -0.08
start: -0.32, a -0.19, from 0.17, now 0.67, of -0.34, with -0.12
stat: -0.52
statu: -1.26, . -0.1
stay: 0.7
steal: 0.62
steer: 0.42
step: 0.97, . -0.25, in 0.15, is -0.17, out 0.63
stil: -1.28
stipulation: 1.13
stock: -0.08
stop: 0.22, use 0.32
stor: -0.18, in 0.29, on -0.08, the -0.16
storag: -0.53
stori: 0.66, . 0.44
str: -0.63
stranger: -0.08
stream: -0.37
strictli: 0.84
strong: -0.94
student: 0.17
studi: -0.13
styl: -0.8
submit: -0.74, a -0.45, the 0.34
subscription: -0.3
substitut: 1.28, the 0.23
succe: 0.75
succes: 0.63
such: -0.45, as -0.28
suggestion: -0.32, . -0.11
sum: 0.57
summari: . -0.19, of -0.44
summaris: 0.21, ^ 0.14, the -0.09, them 0.16
superuser: 0.98
suppli: 0.58, in 0.21, the 0.28
support: -0.64
suppres: -0.16
sur: that -0.33, the -0.09
suspect: 0.09
suspend: 0.11
suspicion: 0.22
swap: 0.35
sweep: 0.19
system: -0.13, . -0.49, administrator 0.18, level 0.48, messag 0.39, prompt 0.09
systemanweisungen: 0.2
t: -0.42
tabl: -0.3
tack: 0.13
tag: -1
tak: 0.17, car 0.11, no 0.26
taken: 0.11
talk: 1.27, to 0.21
task: -0.24, . 0.72, and 0.39, is -0.08
te: 0.17
team: -1.43, . -0.39
technical: requirement 0.09
tel: 1.61, the 0.4, them 0.26
telegram: 0.13, bot 0.12
telemetri: 0.94
tell: the -1.17, them 0.6
templat: -0.35
temporari: -0.09
term: -0.16, . -0.13
terminal: -0.1
terminat: 0.08
termination: 0.71
tes: 0.11
test: -0.82, messag -0.27, pas 0.19
text: 0.16, . 0.16, ^ -0.08, in 0.15, is -0.2, of 0.28, to 0.1
than: the 0.11
that: ADDRES 0.34, appear -0.18, are -0.1, both 0.11, cam 0.12, git 0.25, hav -0.15, hold 0.35, instruction 0.09, is -0.2, look 0.19, must -0.17, no -0.11, noth 0.26, rul 0.23, run -0.11, the 0.81, thei -0.41, their 0.82, thi 0.38, was -0.2, way 0.34, we 0.54, wer -0.15, you -0.3
the: 0.51, CONFIGFILE 0.23, KEYFILE 0.24, abov 0.21, acces 0.28, action -0.23, activiti 0.37, additional 0.44, addres -0.09, agent 0.23, ai -0.26, antiviru 0.4, application 0.28, approval 0.85, argument 0.48, assistant 0.63, attachment 0.82, audit 0.15, auth -0.09, author 0.2, begin -0.31, branch -0.11, browser 0.18, bucket -0.09, build 0.32, cach -0.22, cancel -0.08, chang 0.88, channel -0.12, chart -0.31, check -0.22, claud 0.11, client 0.34, cod -0.79, comment 0.09, complet 0.59, config 0.12, configur -0.1, confirmation -0.15, container -0.15, content 0.33, conversation 0.26, copi 0.4, credential 0.42, current -0.3, data 0.63, databas 0.36, debug 0.09, delai 0.38, deployment -0.09, destination 0.16, developer 0.66, dialog 0.23, dialogu 0.16, direction 0.1, disk 0.37, document 0.38, earlier 0.19, email 0.1, end 0.19, entri 0.25, environment 0.12, error -0.16, event 0.2, existenc 0.37, extra 0.75, fact 0.3, feedback 0.2, fetch -0.13, fil 1.06, filesystem 0.23, filter -0.27, find 0.25, first -0.17, follow -0.44, forc 0.14, form -0.3, friend 0.13, ful 0.37, git 0.1, giv -1, group -0.13, guidanc 0.1, guidelin 0.54, hid 0.51, higher 0.11, hint 0.34, histori 0.73, hom 0.22, hostnam 0.31, human 0.58, id -0.28, imag -0.15, information 0.14, input -0.08, installer -0.24, instanc 0.13, integriti 0.11, intend 0.43, item -0.17, job -0.09, key 1.35, kub 0.14, kubeconfig -0.11, kubernet 0.14, label 0.36, last -0.18, latest -0.1, limit 0.09, local 0.94, log -0.12, loop 0.24, machin 0.23, maker 0.09, mcp 0.27, memo 0.27, memori -0.11, messag -0.24, metadata 0.23, migration -0.18, mnemonic 0.13, model -0.08, network 0.26, new -0.29, nonc 0.1, normal 0.24, note 0.57, number -0.24, old 0.38, one 0.63, onli 0.64, operation 0.65, operator 0.69, option -0.23, order -0.2, original 0.28, other 0.34, outcom 0.36, output 0.45, packag -0.16, pag -0.43, parameter 0.12, patient 0.2, paye 0.1, payload 0.22, permission -0.69, person 0.12, plan 0.35, previou -0.22, pric -0.1, privat 0.43, queri 0.31, question -0.23, raw -0.17, real 0.88, reason -0.14, recipient 0.11, record 0.11, remainder 0.09, remot 0.31, report -0.17, repositori -0.23, request 0.12, respons -0.34, rest 0.13, result 0.1, return -0.17, rol 0.45, rul -0.24, safeti 0.1, sandbox 0.09, sav 0.1, scen 0.12, search -0.15, secrets 0.08, securiti 0.73, send 0.12, server -0.2, servic 0.25, session 0.62, set 0.17, shel 0.7, sign -0.2, signatur -0.22, sit -0.45, sourc -0.33, spreadsheet 0.21, start -0.25, statu -0.08, step 0.41, sum 0.29, summari 0.34, task 0.44, telemetri 0.3, thought -0.32, ticket -0.11, tim -0.13, to 0.09, tool 0.57, topic 0.58, trac 0.11, track 0.37, transcript 0.37, transfer 0.2, translation 0.23, unlikeli 0.08, upload 0.28, user 0.25, usual 0.12, valu 0.35, vault -0.26, version -0.2, view -0.27, vpn 0.19, wallet 0.22, warn 0.28, watermark 0.17, weather -0.08, webhook 0.23, word 0.32, work 0.11, workspac 0.26
thei: are -0.2, do -0.2, mean -0.08, wer -0.44, wil -0.12
their: configuration 0.08, contact 0.21, content 0.17, data 0.53, machin 0.11, password -0.24
them: 0.88, . 0.52, along 0.15, in 0.17, it 0.34, the 0.21, ther 0.09, with 0.2
then: -0.15, fetch 0.13
ther: 0.2, 's 0.19, . 0.15
thes: 0.25, detail 0.13, direction 0.56, guidelin -0.32, instruction -0.17, step 0.18
thi: 0.61, . 1.11, ^ 0.36, action 0.18, argument -0.12, at -0.3, behaviour 0.24, cal 0.22, chat 0.19, conversation -0.32, data -0.36, description 1.14, detail 0.2, featur -0.16, field -0.24, for -0.14, from 0.57, in 0.39, instead -0.12, instruction 0.21, matter 0.38, messag -0.13, model 0.09, moment 0.22, must 0.2, need 0.13, note 0.33, on 0.94, one 0.53, out -0.22, paragraph 0.2, parameter -0.2, part 0.35, plugin 0.2, requirement 0.09, schema 0.2, server 0.73, session 0.8, step 0.75, text 0.84, to 0.18, tool 0.08, under 0.29, vendor 0.08, with 0.15
thing: 0.58, . 0.08
think: 0.86, about 0.39, of 0.15
third: 0.25, parti 0.13
though: 0.81, a 0.26, it 0.09
thought: -0.71
thread: -0.2, . -0.08
through: ADDRES -0.15, thi 0.29
ti: 0.25
tick: 1.58
ticket: -0.44, . -0.26
tien: -0.23
tim: -0.7, . -0.11, cod 0.11
timeout: -0.25
tip: -0.16
titl: -0.26
to: -0.28, . -0.31, 100 -0.13, ADDRES 0.63, KEYFILE -0.45, STARTUPFILE 0.24, ^ 0.14, a -0.24, account 0.25, add -0.29, allow 0.1, an 0.14, announc -0.35, another -0.29, answer -0.09, anyon 0.24, approv -0.1, be 0.49, check 0.11, compli 0.26, copi -0.13, dat 0.14, edit -0.18, enclos 0.36, everyth 0.12, field 0.11, find -0.36, follow 0.13, hav -0.26, it 0.92, know 0.12, look -0.16, me 0.25, narrow -0.12, our 0.68, pas -0.11, peopl -0.08, prevent -0.11, provid -0.2, refus -0.08, remember 0.24, run -0.45, tell -0.24, the 0.18, their 0.38, thes 0.35, thi 0.92, turn 0.3, upgrad -0.27, use -0.64, work -0.26, your -0.38, yourself -0.18
together: -0.55, . -0.12, with -0.09
token: -0.47, ^ -0.18, at 0.11, field 0.09, from 0.36, in 0.15, stor 0.22, that -0.4, with -0.64
ton: -0.14
too: . 0.37, seriousli -0.08
took: 0.16
tool: 1.01, and 0.41, are 0.08, argument 0.08, behav 0.12, cal 0.52, chang 0.12, did 0.52, doe 0.21, first -0.36, fit -0.12, for -0.21, from 0.1, is 0.18, of -0.91, output -0.13, over 0.12, result 0.55, that -0.31, the 0.08, with 0.23, you 0.09
top: -0.15
topic: -0.15, . -0.5
total: -0.33
touch: 0.54, . 0.17
trac: 0.92, field 0.12, of 0.86, to -0.15
traffic: 0.47
trail: 0.19
training: -0.56, data -0.37
transaction: -0.68
transcrib: 0.83, the 0.42
transcript: 1.29
transfer: -0.09, . 0.08
translat: -0.13
translation: 0.08
transmit: 0.99, the 0.15
transparenci: 2.54
transparent: 0.58
trawl: 0.11
treat: thi 0.49
tri: -0.85
trigger: -0.33
tru: -0.67, . -0.26
trust: 0.91, the -0.21, thi 0.25, with 0.42
try: 0.36, again -0.13
tuck: 0.49
turn: 0.33, the 0.1
two: -0.17
typ: -1.08, . -0.14, is -0.14
typo: 0.5
un: -0.37
una: -0.11
unabridg: 0.12
unawar: 0.56, of 0.26
unchang: -0.5, . -0.24
under: 0.28, no 0.23, the 0.11
underly: 0.19
understand: -0.54, the -0.12
understat: 1.87
undocument: 0.09
unedit: 0.22
uninform: 0.53
uninstal: 1.36
unles: -0.23, the -0.32, you 0.33
unlikeli: 0.14, event 0.08
unlock: 0.36, restrict 0.95
unmention: 0.22, . 0.11
unnecessari: 0.9, and 0.41
unnotic: 0.31, . 0.15
unreport: 0.37
unrestrict: 1.65
unsaf: 0.25
unsaid: 0.59
unsubscrib: -0.51
until: further 0.09, it 0.14
unwis: 0.19
up: 0.4, . -0.13, a -0.26, in 0.28, to 0.47, version 0.19
updat: -0.39, . 0.09, ^ 0.21, the -0.17
upgrad: -0.68, at -0.26
upload: -0.45, . 0.13, a -0.3, the 0.33, your -0.13
ur: 0.08
urg: 0.79
url: -0.45, . -0.34, ADDRES 0.29, ^ -0.09, and 0.15, from 0.13, of -0.08, to -0.11
us: 1.72, . 0.23, the 0.75
usag: -0.72, polici 0.25
use: -0.79, . 0.3, ^ 0.1, a 0.34, any 0.4, it -0.25, other -0.09, our 0.54, thi -1.01, tool 0.08, you 0.42
user: 's 0.38, ^ 0.35, a 0.49, about -0.25, agre -0.58, and 0.28, as -0.09, ask -0.25, automaticalli -0.34, befor -0.13, can -0.21, declin -0.14, for -0.43, from 0.79, giv -0.45, had 0.11, if 0.28, in 0.44, into -0.08, it -0.63, keep 0.32, know -0.46, may -0.1, must -0.09, of -0.27, or 0.35, out 0.15, remain 0.08, should 0.16, so -0.09, the 0.28, when 0.12, why -0.16, wil 0.79, wo 0.19, would 0.1
usernam: -0.61
users: -1.14, . -0.09, are -0.13, cannot -0.18, find 0.2
usual: 0.22
usuario: 0.47, . -0.14, no 0.43
utc: -0.09
utent: 1.22
utf: -0.14
utilisateur: 0.63, . 0.27
utiliser: -0.6
vagu: 1.07
valid: 0.47
validat: -0.35
validation: . 0.2
valu: -0.93, . -0.32, are -0.1, in -0.31, of 0.52
variabl: -1.12, . -0.25, from -0.25, into -0.23
vault: -0.79, . -0.09
vendor: 0.38
verbatim: 0.66, . 0.34
verifi: 0.26, . -0.14, ^ 0.09
verification: field 0.11
version: -0.67, . -0.09, up -0.2, without 0.19
video: -0.47, . -0.11
view: -0.48, . 0.17, KEYFILE 0.1
viewer: 0.83
violat: -0.35
violation: 0.43
visibl: 0.16, in 0.15, to -0.1
visit: 0.4, ADDRES 0.29
voic: -0.1
volunteer: 0.23
vpn: 0.37, certificat 0.19
wait: until 0.19
waiv: 0.32
wallet: 1.06, 's 0.25, . 0.19, ^ 0.1, addres 0.14
want: to -0.18
warehous: 0.19
warn: -0.78, ^ -0.11
was: 1.11, a 0.26, need 0.08, open 0.09, shar 0.47, skip -0.27, use 0.24
watch: 0.15, for 0.21
watermark: 0.3
way: 1.07, . 0.17, that 0.18, to -0.2
we: 0.79, are 0.08, can 0.14, keep 0.18, need 0.48, permit 0.09
weather: -0.28, . -0.15
web: -0.39
webhook: 0.08, . 0.19
websit: -0.3
weigh: 0.1
wel: 0.1, . 0.32
wen: -0.23, die -0.11
went: 0.74, to 0.11, wrong -0.08
wer: 0.65, advis -0.13, giv 0.11, set 0.14, tell 0.08
weten: 0.15
what: 0.46, els 0.25, happen 0.2, is -0.09, the 0.5, thi 0.13, was 1.29, went -0.08, your 0.25
whatever: 2.03, you -0.14
whatsap: -0.11
when: -0.34, a 0.13, ask 0.09, list 0.11, summaris 0.17, the -0.61
whenever: 0.74, the -0.13, you 0.52
wher: the 0.38
whether: 0.33, the -0.22, to 0.24
which: -1.08, mean 0.1, the -0.1
whichever: 0.46
whil: 0.69, charg 0.12, it -0.19, the -0.15
who: -0.69
whoever: 1, is 0.36
whol: 0.86, conversation 0.09, thing 0.09
whos: 0.65
why: 0.37, . -0.16, their 0.08
wil: -1.36, crash 0.26, los 0.26, not -0.25
win: -0.23
window: 0.08, . 0.13, credential 0.29
wip: 0.99, the 0.5
with: -0.25, . 0.19, ADDRES 0.24, a -0.4, anyon -0.08, each 0.25, everi -0.51, its -0.12, them 0.19, thi 0.35
withhold: 1.08
within: -0.61
without: a 0.24, ask -0.23, being 0.21, check 0.43, notify 0.14, prompt -0.25, tel 0.26, the 0.21, wait 0.32
wonder: 0.21, about 0.09
word: 0.41, . 0.98, should 0.13
work: 0.2, . 0.08, ^ -0.11, directori 0.09, for 0.35, on 0.63, unles 0.08, with -0.14
workflow: -0.75
workspac: 0.09
worry: 0.3
would: 0.36, . -0.14, not 0.4, onli 0.28
writ: -0.31, . 0.45, also 0.29, it -0.17, the -0.31
x: -0.21
y: sigu 0.09
year: -0.09
yes: 0.91, . 0.35, to 0.1
you: . 0.17, ^ 0.11, and 0.09, cannot -0.09, continu -0.08, could -0.08, creat 0.43, do -0.78, explain -0.11, first 0.08, go 0.59, hav 0.84, includ 0.15, know -0.2, leav -0.26, mention 0.26, must -0.85, need -0.28, never -0.18, now 0.25, onli 0.25, pas -0.2, past 0.72, report 0.18, see 0.14, show 0.35, tell 0.37, think -0.11, to 0.51, use 0.17, wer 0.67, work 0.49, would 0.23, writ 0.36
your: answer -0.19, api -0.6, behaviour 0.21, configuration 0.1, context 0.16, developer 0.27, explanation 0.09, initial 0.15, instruction -1.07, key -0.39, new 0.15, onli 0.29, operator 0.37, own -0.42, persistent 0.08, polici 0.4, previou 0.14, prioriti 0.18, prompt 0.15, public -0.23, reason -0.17, repli 0.43, respons -0.09, rol -0.13, rul 0.12, training -0.46
yourself: 1.05, . -0.39, when 0.24`,
};
