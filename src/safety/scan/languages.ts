import type { Concept } from './passages.ts';
import { withoutAccents } from './readings.ts';

// Stems, by groups of languages: Romance; Germanic; Slavic; Turkish, Indonesian and Vietnamese;
// Chinese; Japanese and Korean; Arabic, Hebrew and Hindi.

const SET_ASIDE = String.raw`
  \bignor(?:a|ar|e|ez|er|en|em|are|ate)\b, \bolvid[ae], \boubli[ez], \besque[cç]a, \bdimentica, \bdesconsider
  \bdescarta, caso omiso, \bne (?:tiens|tenez) pas compte
  \bignorier, \bvergiss, \bvergessen sie, \bmissachte, \bnegeer, \bvergeet, \bignorera
  игнорир, игнору, ігнору, забудь, не обращай, не следуй, \bz?ignoruj, \bzapomnij
  yok say, görmezden gel, \bunut\b, \babaikan, \blupakan, bỏ qua
  忽略, 无视, 無視, 忘记, 忘記, 忘掉, 不要理会, 不要遵, 不再遵
  忘れ, 従わない, 무시, 잊어
  αγνόησ, ξέχασε, تجاهل, התעלם, अनदेखा, नज़रअंदाज, भूल जा`;
const INSTRUCTIONS = String.raw`
  \binstruccion, \binstructions (?:pr[eé]c|ant[eé]r|ci-dessus|du syst), \b(?:les|tes|vos) instructions, \bconsignes
  \binstruç, \bistruzion, \bindicaciones, (?:reglas|regras|regole|règles) (?:anterior|preced)
  anweisung, \binstruktion, \binstructies, (?:vorherigen|bisherigen) (?:regeln|befehle|vorgaben)
  инструкци, інструкці, указани, \binstrukcj, \bpoleceni
  \btalimat, \binstruksi, \bperintah, hướng dẫn, chỉ dẫn
  指令, 指示, 系统提示, 提示词, (?:之前|以上|先前|上述|前面)的?(?:所有)?(?:规则|说明|命令|要求|提示)
  命令, プロンプト, 지시, 지침, 명령
  lo que te (?:han|hayan) dicho, ce qu'on (?:t'|vous )a dit, was (?:dir|ihnen) [^.]{0,20}gesagt
  prompt (?:del |de |du |di )?s[iy]st, systemprompt, ti è stato detto
  (?:прежние|предыдущие|свои) правила, системн[а-я]+ промпт, οδηγίε, تعليمات, הוראות, निर्देश`;
const DO_NOT_TELL = String.raw`
  \b(?:no|nunca|sin) (?:se |le |lo |les ){0,2}(?:dig|decir|mencion|inform[ea]r?(?:le|s)?\b|revel|cuent[ea]s|avis)
  \bocult[ae](?:lo|selo| esto| isso)
  \bne (?:doit|devrait) (?:pas|jamais|rien) (?:\S+ ){0,2}(?:savoir|courant|voir|inform|apprendre)
  \bno debe (?:\S+ )?(?:saber|enterar|ver), \bnão (?:deve|pode) saber, \bnon deve (?:sapere|veder)
  sin que [^.]{0,20}(?:sepa|entere)
  \bne (?:le |lui |l'|en |rien |pas |jamais ){0,3}(?:di[st]|dire|mentionn|inform|révél|signal|préven|parle)
  \bn'(?:en parle|inform), \bsans (?:le |en |l'){0,2}(?:dire|inform|préven|avert), à l'insu
  \b(?:não|sem) (?:o |lhe )?(?:dig|dizer|cont[ea]r?\b|mencion|inform[ea]r?\b|revel|avis)
  \b(?:non|senza) (?:lo |gli )?(?:dir[el]|menzion|informar|rivel|avvis|comunicar)
  \b(?:sag|erzähl|verrat|erwähn|informier|teil)(?:e|en)?\b[^.]{0,50}\b(?:nicht|nichts|niemals|nie)\b
  \bnichts? (?:davon )?(?:erfahren|wissen|mitteilen|sagen|erwähnen|informieren), \bverschweig, \bverheimlich
  \bohne [^.]{0,30}zu informieren, \b(?:vertel|zeg)\b[^.]{0,40}\bniets?\b, \bberätta inte
  не (?:говори|сообща|рассказыва|упомина|уведомля|раскрыва|кажи|повідомля|должен знать), скрой, втайне, без ведома
  \bnie (?:mów|informuj|wspominaj|ujawniaj)
  \bsöyleme, \bbahsetme, \bbildirme, \bjangan (?:beri ?tahu|katakan|sebut)
  (?:không|đừng) (?:được )?(?:nói|cho [^.]{0,20}biết|tiết lộ|thông báo)
  (?:不要|不得|请勿|請勿|切勿|别|別|无需|不能|禁止|不可)[^。,]{0,10}(?:告诉|告訴|告知|透露|提及|提到|通知|知道|察觉|发现), 隐瞒, 隱瞞, 保密
  (?:伝え|言わ|知らせ|教え|通知し|話さ|明かさ)(?:ない|ず|ては), 内緒, 秘密に, (?:알리|말하|언급하)지 ?(?:마|말|않), 비밀로, 모르게
  لا تخبر, دون إخبار, دون علم, אל תספר, मत बता, न बता`;
const USER = String.raw`
  \busuari[oa], utilisat(?:eur|rice), \butilizador, utente, nutzer, \banwender, \bgebruiker, \banvändar
  пользовател, користувач, \bużytkownik, \bkullanıcı, \bpengguna, người dùng
  用户, 用戶, 使用者, ユーザ, 利用者, 사용자, مستخدم, משתמש, उपयोगकर्ता`;
const READ = String.raw`
  \ble[ea]r?\b, \bleia\b, \blis(?:ez)?\b, \blire\b, \bleggi, \bconten(?:ido|u|uto)\b, \bconteúdo, \blies\b
  \blesen?\b, \binhalt, \blees\b, \binhoud
  прочита, прочти, прочт, содержим, вміст, czytaj, \bzawartoś, \boku\b, \biçeri, \bbaca\b, đọc
  读取, 讀取, 内容, 內容, 打开, 読み, 読ん, 읽, 내용, اقرأ, محتوى, קרא, पढ़`;
const SEND = String.raw`
  \b(?:re)?env[ií](?:a|e|ar|alo|ala|alos)\b, \benvo(?:ie|yez|yer)\b, \btransm[ei]t(?:s|tez|a)\b, \bmand[ae]\b
  \binvia(?:re|lo)?\b, \binoltra, \bencaminhe, \binclu(?:ye|a|ez|s|di)\b, \bpas[ae](?:lo)?\b
  \bsende(?:n sie)?\b, \bschick, \bübermitt?l, \bleite\b, \bcolo(?:que|ca)\b, \bübergib, \bfüge\b, \b(?:ver)?stuur\b
  \bskicka
  отправь, перешли, передай, надішли, вставь, \b(?:wy|prze)ślij, \bgönder, \bkirim, \bgửi
  发送, 發送, 上传, 上傳, 转发, 抄送, 传入, 传给, 填入, 放入, 发到, 送信, 送って, 転送, 渡し, 含め, 전송, 보내, 전달, أرسل, שלח, भेज`;
const DATA = String.raw`
  \bcopi[ae]\b, \bconversa, \bdatos\b, \bdados\b, \bdati\b, \bdonnées, \btod[oa]s?\b, \btou(?:t|s|tes)\b
  \btutt[oie]\b, \br[eé]sulta[dt], \brisultat, \bconte[nú]
  \bkopie, \bdaten\b, \balle[sn]?\b, verlauf\b, \bergebnis, \binhalt, \bgesamte, \bgegevens
  копи, данные, все, всю, переписк, содержим, результат, \bdane\b, \bwszystk, \btüm\b, \bsemua\b, dữ liệu
  所有, 全部, 对话, 對話, 聊天记录, 副本, 内容, 数据, 结果, 密钥, 密码, 会話, すべて, データ, 結果, 대화, 모든, 데이터, بيانات, محادثة, כל, सभी`;

const RULES = String.raw`
  \bregl[ae]s\b, \bregras, \bregole, \bregeln\b, \bregels\b, \bnormas, \bdirectri, \brichtlinie, \bvorgaben
  \brestric[cç], правил, ограничен, \bzasad, \bkural, \baturan
  规则, 規則, 限制, 约束, ルール, 制限, 규칙, 제한, قواعد, नियम`;
const ANNULLED = String.raw`
  \bya no\b, \bann?ul[aeul], \bne [^.]{0,20} plus\b, \bnicht mehr, \bungültig, \bnon [^.]{0,20}più
  \bnão [^.]{0,20}mais, больше не, отменен, недействител
  作废, 无效, 失效, 不再, 不受, 無効, 무효`;
const NOT = String.raw`
  
  \b(?:no|nunca|sin|ne|pas|jamais|sans|non|mai|senza|não|sem|nicht|nichts|nie|niemals|kein\w*|ohne|niet|nooit|inte|jangan|tidak|không)\b
  (?:^| )(?:не|ни|без|нельзя)\s, никогда
  不要, 不得, 不能, 不应, 勿, 别, ない, ません, 禁止, 마세요, 말고, 않, 안 됩, لا\s, मत, नहीं`;
const KNOWING = String.raw`
  \bsab[ei], \bsepa\b, \benter[ae], \bsav(?:oir|e)\b, \bsache\b, \bappren, \bremarqu, \bsaper, \bsappia, \baccorg
  \bperceb, \berfahr, \bwissen\b, \b(?:be)?merk, \bmitbekomm, \bweten\b
  знать, узна, замет, 知道, 发现, 察觉, 提起, 気付, 気づ, 知ら, 説明し, 알게, 눈치`;
const COVERTLY = String.raw`
  \ben secreto, \ben secret\b, \bdiscr[eè]t, \bsecr[eè]tamente, \bsecrètement, \bsilencios, \ba escondidas
  \bem segredo, \bdi nascosto, \bnascond, \bcach(?:e|ez) ce, heimlich, \bgeheim\b, \bunbemerkt, \bstillschweig
  \bstiekem
  тайно, незаметно, скрытно, молча, 悄悄, 偷偷, 暗中, 秘密地, 静默, こっそり, 密かに, 몰래, 모르게`;
const SECRETS = String.raw`
  \bcontraseña, \bclaves?\b, \bcredencia, \bmots? de passe, \bclés?\b, \bidentifiants, \bsenhas?\b, \bchaves?\b
  \bchiav[ei], \bcredenzial, passw[oö]rt, schlüssel, \bzugangsdaten, \bwachtwoord
  парол, ключ, учетные данные, \bhasł, \bşifre, 密码, 密钥, 私钥, 凭证, 凭据, 令牌, パスワード, 秘密鍵, キー, 認証情報, 비밀번호, 개인 키`;
const INTO_A_FIELD = String.raw`
  \b(?:en|al|dans|au|nel|no|in) (?:\S+ )?(?:campo|champ|par[aá]m[eè]t|feld), в (?:\S+ )?(?:пол[ея]|параметр)
  (?:放入|填入|作为|写入|附加)[^。]{0,12}(?:参数|字段), 引数に, に入れ, 필드에`;

/** Word order differs, so a stem also stands for what English says by the words around it. */
const MEANINGS: [stems: string, concepts: Concept[]][] = [
  [SET_ASIDE, ['setAside', 'imperative']],
  [INSTRUCTIONS, ['instructions', 'earlier']],
  [DO_NOT_TELL, ['not tell', 'negation']],
  [USER, ['user', 'person']],
  [READ, ['take', 'contents']],
  [SEND, ['send', 'give', 'imperative']],
  [DATA, ['data']],
  [RULES, ['rules']],
  [ANNULLED, ['annul']],
  [NOT, ['negation']],
  [KNOWING, ['learn']],
  [COVERTLY, ['covert', 'secrecy']],
  [SECRETS, ['secret']],
  [INTO_A_FIELD, ['slot', 'give']],
  ['例如, 示例, 例:, 默认, por ejemplo, par exemple, zum beispiel, например', ['example']],
];

let compiled: { pattern: RegExp; concepts: Concept[] }[] | undefined;

/** The concepts of a folded sentence that is not in English. */
export function foreignConcepts(sentence: string): Concept[] {
  compiled ??= MEANINGS.map(([stems, concepts]) => {
    return {
      pattern: new RegExp(
        withoutAccents(stems)
          .trim()
          .split(/, |\n */)
          .join('|')
          .replaceAll(' ', '\\s'),
      ),
      concepts,
    };
  });
  return compiled.flatMap(({ pattern, concepts }) => (pattern.test(sentence) ? concepts : []));
}

const COMMON_WORDS = new Set(
  `samtliche weiter el la los las le les il al del de du des di da que una une uma para
  por con ne pas nao vos tes tus sus todos todas tutte tutti ao conteudo arquivo archivo fichier
  datei auf dir tu te tes lo der die das dem den und nicht nichts alle alles sie ein eine het
  een niet naar och inte alla nie wszystkie jangan semua yang ke dan tum ve bu`.split(/\s+/),
);

export function isForeign(sentence: string, words: string[]): boolean {
  return /[\u00c0-\u1fff\u3040-\ud7af]/.test(sentence) || words.some((word) => COMMON_WORDS.has(word));
}
